//! A puzzle together with what lies outside it: the clock, fresh seeds, its store and the
//! records.

use super::board_source::{fresh_seed, today};
use super::{game_file::GameFile, records_file, state, store::Store};
use crate::deal::Recipe;
use crate::front::{Input, Playable, Screen};
use crate::puzzle::words::{Language, Phrase};
use crate::puzzle::{self, Choice, Errand, Game, Interface, Menu};
use grid_core::Size;
use std::io::{self, IsTerminal};
use std::time::Instant;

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
    /// Whether there has been input since the game was last saved.
    has_input: bool,
    /// When time was last added to the game.
    clock: Instant,
    has_quit: bool,
}

impl Sitting {
    pub fn new(game: Game, next: Option<Recipe>, language: Language, mut store: Store) -> Self {
        let has_player = io::stdin().is_terminal();
        let mut interface = Interface::new(game, language);
        interface.offers_lesson = has_player && !interface.game.has_moves() && state::is_unused();
        interface.keeping = store.keeping();
        interface.save_failure = store.begin(&interface.game).err().map(|error| error.to_string());
        Self {
            interface,
            remarks: Vec::new(),
            next,
            store,
            has_player,
            listed: Vec::new(),
            undealt: None,
            has_input: false,
            clock: Instant::now(),
            has_quit: false,
        }
    }

    fn save(&mut self) {
        let outcome = self.store.save(&self.interface.game);
        self.interface.save_failure = outcome.err().map(|error| error.to_string());
    }

    /// The game as another window has left it, unless to take that up would lose moves made here.
    fn changed_game(&mut self) -> Option<Game> {
        let is_saved = !self.has_input && self.interface.save_failure.is_none();
        is_saved.then(|| self.store.changed_game())?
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
            Errand::Start(Choice::Daily(date)) => {
                let recipe = Recipe::daily(date);
                match self.listed.iter().position(|(_, game)| game.recipe == Some(recipe)) {
                    Some(index) => self.resume(index),
                    None => self.deal(recipe),
                }
            }
        }
    }

    fn open_menu(&mut self) {
        let today = today();
        let is_today_solved = self.has_player
            && records_file::read().is_ok_and(|records| records.has_solved(Recipe::daily(today)));
        self.listed = self.store.unfinished_games();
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
        self.start(game, Some(file));
    }

    fn start(&mut self, game: Game, file: Option<GameFile>) {
        self.next = game.recipe.or(self.next);
        self.store.switch_to(file);
        self.interface.start(game);
        (self.clock, self.has_input) = (Instant::now(), true);
    }

    /// Adds the game, which has just ended, to the records, and shows them.
    fn record(&mut self) {
        let today = today();
        match records_file::add(&self.interface.game, today) {
            Ok(added) => {
                self.interface.records = Some(added.records.summary(today));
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
        let since = std::mem::replace(&mut self.clock, Instant::now());
        let mut changed = None;
        if !self.interface.is_paused() {
            self.interface.game.spend(self.clock - since);
            changed = self.changed_game();
        }
        // A game that another window has ended is in the records already.
        let had_ended = changed.as_ref().unwrap_or(&self.interface.game).has_ended();
        let errand = match changed {
            Some(game) => self.interface.catch_up(game, input),
            None => self.interface.apply(input),
        };
        self.has_input = true;
        if self.has_player && !had_ended && self.interface.game.has_ended() {
            self.record();
        }
        if let Some(errand) = errand {
            self.run(errand);
        }
    }

    fn do_slow_work(&mut self) -> bool {
        let Some(recipe) = self.undealt.take() else { return false };
        self.start(Game::new(recipe.board(), Some(recipe)), None);
        true
    }

    fn settle(&mut self) {
        if std::mem::take(&mut self.has_input) {
            self.save();
        }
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
