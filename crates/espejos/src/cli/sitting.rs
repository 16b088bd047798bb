//! A puzzle together with what lies outside it: the clock, fresh seeds, its store and the
//! records.

use super::board_source::{fresh_seed, today};
use super::{game_file::GameFile, records_file, state, store::Store};
use crate::deal::Recipe;
use crate::front::{Input, Playable, Screen};
use crate::puzzle::records::Records;
use crate::puzzle::words::{Language, Phrase};
use crate::puzzle::{self, Choice, Errand, Game, Interface, Menu};
use grid_core::Size;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// One run of `--puzzle`, which may see several games.
pub(super) struct Sitting {
    pub interface: Interface,
    /// What to tell the player about the records once the screen is gone.
    pub remarks: Vec<String>,
    /// The kind of board that the menu offers first.
    next: Option<Recipe>,
    store: Store,
    /// Keys from a pipe set no records.
    has_player: bool,
    /// The unfinished games that the menu lists.
    listed: Vec<(GameFile, Game)>,
    /// The board that the player has picked, until it is dealt.
    undealt: Option<Recipe>,
    /// Whether the game has had input since it was last saved.
    has_input: bool,
    has_quit: bool,
}

impl Sitting {
    pub fn new(game: Game, next: Option<Recipe>, language: Language, store: Store) -> Self {
        let has_player = io::stdin().is_terminal();
        let mut interface = Interface::new(game, language);
        interface.offers_lesson = has_player && !interface.game.has_moves() && state::is_unused();
        interface.keeping = store.keeping();
        let mut sitting = Self {
            interface,
            remarks: Vec::new(),
            next,
            store,
            has_player,
            listed: Vec::new(),
            undealt: None,
            has_input: false,
            has_quit: false,
        };
        sitting.begin();
        sitting
    }

    /// Saves the game that is about to be shown, and says if it cannot count.
    fn begin(&mut self) {
        self.save();
        let notice = self.records().played_before(&self.interface.game);
        self.interface.notices.splice(0..0, notice);
    }

    /// The records, or none if they cannot be read or the keys come from a pipe.
    fn records(&self) -> Records {
        self.has_player.then(records_file::read).and_then(Result::ok).unwrap_or_default()
    }

    fn save(&mut self) {
        let outcome = self.store.save(&self.interface.game);
        self.interface.save_failure = outcome.err().map(|error| error.to_string());
        self.has_input = false;
    }

    /// The game as another window has left it, unless to take that up would lose moves made here.
    /// The time played is the longer of the two windows' times.
    fn changed_game(&mut self) -> Option<Game> {
        if self.has_input || self.interface.save_failure.is_some() || self.interface.is_paused() {
            return None;
        }
        let (ours, mut theirs) = (&mut self.interface.game, self.store.changed_game()?);
        if theirs.has_board_of(ours) {
            theirs.spend(ours.time.saturating_sub(theirs.time));
            ours.time = theirs.time;
        }
        (theirs != *ours).then_some(theirs)
    }

    fn run(&mut self, errand: Errand) {
        let was_saved = self.interface.save_failure.is_none();
        self.save();
        // The player took the game for saved, and so has to see that it is not.
        if was_saved && self.interface.save_failure.is_some() && self.interface.game.is_under_way()
        {
            return self.interface.show_game();
        }
        match errand {
            Errand::Quit => self.has_quit = true,
            Errand::OpenMenu => self.open_menu(),
            Errand::Start(Choice::Fresh(recipe)) => self.deal(recipe.with_seed(fresh_seed())),
            Errand::Start(Choice::Unfinished(index)) => self.resume(index),
            Errand::Start(Choice::Daily(date)) => self.deal(Recipe::daily(date)),
        }
    }

    fn open_menu(&mut self) {
        let today = today();
        let is_today_solved = self.records().has_solved(Recipe::daily(today));
        if let Store::State(_) = self.store {
            // The board before this one is listed too, in case the player left it by mistake.
            self.listed = state::unfinished_games(2).collect();
        }
        let games = self.listed.iter().map(|(_, game)| game);
        self.interface.open_menu(Menu::new(self.next, today, is_today_solved, games));
    }

    /// A hard board can take a tenth of a second to deal, so the key is answered first.
    fn deal(&mut self, recipe: Recipe) {
        self.undealt = Some(recipe);
        self.interface.notices = vec![Phrase::OneMoment];
    }

    fn resume(&mut self, index: usize) {
        let (mut file, listed) = self.listed.swap_remove(index);
        // Another window may have played on while the menu was open.
        let game = file.load().ok().flatten().unwrap_or(listed);
        self.store = Store::State(Some(file));
        self.start(game);
    }

    fn start(&mut self, game: Game) {
        self.next = game.recipe.or(self.next);
        self.interface.start(game);
        self.begin();
    }

    /// Adds the game, which has just ended, to the records, and shows them.
    fn record(&mut self) {
        let today = today();
        match records_file::add(&self.interface.game, today) {
            Ok(added) => {
                self.interface.records = Some(added.records.summary(today));
                self.interface.records_warning = added.repeat;
                if let Some(remark) = added.set_aside {
                    self.interface.records_warning = Some(Phrase::RecordsSetAside);
                    self.remarks.push(remark);
                }
            }
            Err(error) => {
                self.interface.records_warning = Some(Phrase::NotRecorded);
                self.remarks.push(format!("a game could not be recorded: {error}"));
            }
        }
    }
}

impl Playable for Sitting {
    const MAX_PIPED_BYTES: usize = 1 << 20;
    const TAKES_PASTES: bool = false;

    fn apply(&mut self, input: Input) {
        self.do_slow_work();
        let changed = self.changed_game();
        self.has_input |= !self.interface.is_paused();
        // A game that another window has ended is in the records already.
        let had_ended = changed.as_ref().unwrap_or(&self.interface.game).has_ended();
        let errand = match changed {
            Some(game) => self.interface.catch_up(game, Some(input)),
            None => self.interface.apply(input),
        };
        if self.has_player && !had_ended && self.interface.game.has_ended() {
            self.record();
        }
        if let Some(errand) = errand {
            self.run(errand);
        }
    }

    fn spend(&mut self, time: Duration) {
        if !self.interface.is_paused() {
            self.interface.game.spend(time);
        }
    }

    fn do_slow_work(&mut self) -> bool {
        let Some(recipe) = self.undealt.take() else { return false };
        let game = self.store.open(Game::new(recipe.board(), Some(recipe)));
        self.start(game);
        true
    }

    fn settle(&mut self) {
        if let Some(game) = self.changed_game() {
            self.interface.catch_up(game, None);
        }
        self.save();
    }

    fn draw(&self) -> Screen {
        puzzle::draw(&self.interface)
    }

    fn ask_for_room(&self, size: Size) -> String {
        self.interface.language.say(Phrase::WindowTooSmall(size))
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }
}
