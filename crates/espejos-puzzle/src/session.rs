//! Runs the puzzle, and connects it to the clock, the saved games and the records.

use crate::interface::{Command, Interface};
use crate::menu::{Choice, Menu};
use crate::storage::{records_file, state_folder, GameFile, Store};
use crate::{draw, game::Game, records::Records};
use espejos_core::deal::{today, Recipe};
use espejos_core::rules::Board;
use espejos_core::screen::{Input, Playable, Screen};
use espejos_core::Language;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

/// What the command line says about the puzzle.
#[derive(Clone, Copy)]
pub struct SessionOptions<'a> {
    /// The file of `--save`.
    pub save: Option<&'a Path>,
    /// How a new game's board is dealt, unless it comes from a file.
    pub recipe: Option<Recipe>,
    /// Whether the player chose that recipe, so that the menu offers more boards like it.
    pub picks_deal: bool,
    /// Whether the player chose a board in any way, so that the last game is not resumed.
    pub picks_board: bool,
    pub language: Language,
    pub ascii: bool,
    pub lesson: bool,
}

/// One run of `--puzzle`, in which several games may be played.
pub struct Session {
    interface: Interface,
    /// What to tell the player about the files once the screen is gone.
    pub remarks: Vec<String>,
    /// The kind of board that the menu offers first.
    next: Option<Recipe>,
    store: Store,
    /// Keys from a pipe set no records, and do not use the state folder.
    is_on_terminal: bool,
    ascii: bool,
    /// The unfinished games that the menu lists.
    listed: Vec<(GameFile, Game)>,
    /// The board that the player has picked, until it is dealt.
    undealt: Option<Recipe>,
    /// Whether the game has had input since it was last saved.
    has_input: bool,
    has_quit: bool,
}

impl Session {
    /// Resumes a saved game, or else starts one on the board that `new_board` gives.
    pub fn open(
        options: SessionOptions,
        new_board: impl FnOnce() -> Result<Board, String>,
    ) -> Result<Self, String> {
        let is_on_terminal = io::stdin().is_terminal();
        let (mut store, mut saved, mut damage) = (Store::Nothing, None, None);
        if let Some(path) = options.save {
            let mut file = GameFile::new(path.into());
            (saved, store) = (file.load()?, Store::SaveFile(file));
        } else if is_on_terminal {
            damage = state_folder::games().next().and_then(Result::err);
            let last = (!options.picks_board).then(|| state_folder::unfinished_games(1).next());
            let (file, game) = last.flatten().unzip();
            (saved, store) = (game, Store::StateFolder(file));
        }
        let game = match saved {
            Some(game) => game,
            None => store.open(Game::new(new_board()?, options.recipe)),
        };
        let mut session = Self {
            next: options.recipe.filter(|_| options.picks_deal).or(game.recipe),
            interface: Interface::new(game, options.language),
            remarks: Vec::new(),
            store,
            is_on_terminal,
            ascii: options.ascii,
            listed: Vec::new(),
            undealt: None,
            has_input: false,
            has_quit: false,
        };
        session.interface.saving = session.store.saving();
        session.interface.hides_clock = is_on_terminal && state_folder::is_clock_hidden();
        if is_on_terminal && !session.interface.game.has_moves() && state_folder::is_unused() {
            session.interface.offer_lesson();
        }
        session.begin();
        if let Some(damage) = damage {
            session.report_damage(&damage);
        }
        if options.lesson {
            session.interface.open_lesson();
        }
        Ok(session)
    }

    /// How the board on the screen was dealt, unless it came from a file.
    pub fn recipe(&self) -> Option<Recipe> {
        self.interface.game.recipe
    }

    /// Why the last attempt to save failed, if it did.
    pub fn save_failure(&self) -> Option<&str> {
        self.interface.save_failure.as_deref()
    }

    fn report_damage(&mut self, damage: &str) {
        let notice = self.language().pick(
            "Your last saved game cannot be read. Its file is left as it is.",
            "No se puede leer tu última partida. Su archivo queda como está.",
        );
        self.interface.notices.insert(0, notice);
        self.remarks.push(format!("a saved game was passed over, and left as it is: {damage}"));
    }

    /// Saves the game that is about to be shown, and says if it will not count in the records.
    fn begin(&mut self) {
        self.save();
        if let Some(ending) = self.records().earlier_ending(&self.interface.game) {
            self.interface.notices.insert(0, ending.repeat_notice(self.language()));
        }
    }

    /// The records, or none if they cannot be read or the keys come from a pipe.
    fn records(&self) -> Records {
        self.is_on_terminal.then(records_file::read).and_then(Result::ok).unwrap_or_default()
    }

    fn save(&mut self) {
        let outcome = self.store.save(&self.interface.game);
        self.interface.save_failure = outcome.err().map(|error| error.to_string());
        self.has_input = false;
    }

    /// The game as another window has left it, unless loading that would lose moves made here.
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

    fn run(&mut self, command: Command) {
        let was_saved = self.interface.save_failure.is_none();
        self.save();
        // The player took the game for saved, and so has to see that it is not.
        if was_saved && self.interface.save_failure.is_some() && self.interface.game.is_under_way()
        {
            return self.interface.show_game();
        }
        match command {
            Command::Quit => self.has_quit = true,
            Command::OpenMenu => self.open_menu(),
            Command::Start(Choice::Fresh(recipe)) => {
                self.deal(recipe.with_seed(grid_core::fresh_seed().into()))
            }
            Command::Start(Choice::Unfinished(index)) => self.resume(index),
            Command::Start(Choice::Daily(date)) => self.deal(Recipe::daily(date)),
        }
    }

    fn open_menu(&mut self) {
        if let Store::StateFolder(_) = self.store {
            // The board before this one is listed too, in case the player left it by mistake.
            self.listed = state_folder::unfinished_games(2).collect();
        }
        let games = self.listed.iter().map(|(_, game)| game.clone()).collect();
        self.interface.open_menu(Menu::new(self.next, today(), &self.records(), games));
    }

    /// A hard board can take a tenth of a second to deal, so the key is answered first.
    fn deal(&mut self, recipe: Recipe) {
        self.undealt = Some(recipe);
        self.interface.notices =
            vec![self.language().pick("Dealing...", "Preparando el tablero...")];
    }

    fn resume(&mut self, index: usize) {
        let (mut file, listed) = self.listed.swap_remove(index);
        // Another window may have played on while the menu was open.
        let game = file.load().ok().flatten().unwrap_or(listed);
        self.store = Store::StateFolder(Some(file));
        self.start(game);
    }

    fn start(&mut self, game: Game) {
        self.next = game.recipe.or(self.next);
        self.interface.start(game);
        self.begin();
    }

    /// Adds the game, which has just ended, to the records, and shows them.
    fn record(&mut self) {
        let (today, language) = (today(), self.language());
        self.interface.records_warning = match records_file::add(&self.interface.game, today) {
            Ok(added) => {
                self.interface.records = Some(added.records.summary(today));
                let set_aside = added.set_aside.is_some().then_some(language.pick(
                    "The records' file was damaged, and is set aside.",
                    "El archivo del historial estaba dañado y se aparta.",
                ));
                self.remarks.extend(added.set_aside);
                set_aside.or(added.repeat.map(|ending| ending.repeat_notice(language)))
            }
            Err(error) => {
                self.remarks.push(format!("a game could not be recorded: {error}"));
                Some(language.pick(
                    "This game could not be recorded. The cause is told when you quit.",
                    "No se ha podido anotar la partida. Verás la causa al salir.",
                ))
            }
        };
    }
}

impl Playable for Session {
    const MAX_PIPED_BYTES: usize = 1 << 20;
    const TAKES_PASTES: bool = false;

    fn apply(&mut self, input: Input) {
        self.do_slow_work();
        let input = draw::resolve_click(&self.interface, input);
        let (changed, hid_clock) = (self.changed_game(), self.interface.hides_clock);
        self.has_input |= !self.interface.is_paused();
        // A game that another window has ended is in the records already.
        let had_ended = changed.as_ref().unwrap_or(&self.interface.game).has_ended();
        let command = match changed {
            Some(game) => self.interface.catch_up(game, Some(input)),
            None => self.interface.apply(input),
        };
        if self.is_on_terminal && !had_ended && self.interface.game.has_ended() {
            self.record();
        }
        if self.is_on_terminal && self.interface.hides_clock != hid_clock {
            // If the choice cannot be stored, it still holds for this run.
            let _ = state_folder::set_clock_hidden(self.interface.hides_clock);
        }
        if let Some(command) = command {
            self.run(command);
        }
    }

    fn spend(&mut self, time: Duration) {
        if !self.interface.is_paused() {
            self.interface.game.spend(time);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        let Interface { game, hides_clock, .. } = &self.interface;
        let is_ticking = !(*hides_clock || self.interface.is_paused() || game.has_ended());
        is_ticking.then(|| Duration::from_secs(1) - Duration::new(0, game.time.subsec_nanos()))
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
        draw::draw(&self.interface, self.ascii)
    }

    fn language(&self) -> Language {
        self.interface.language
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }
}

/// What `--records` prints.
pub fn records_report(language: Language) -> Result<String, String> {
    Ok(records_file::read()?.report(today(), language))
}
