//! A puzzle together with what lies outside it: the clock, fresh seeds, and its store.

use super::{board_source::fresh_seed, store::Store};
use crate::deal::reasoner::Level;
use crate::deal::{Dealer, Recipe};
use crate::front::{Input, Playable, Screen};
use crate::puzzle::words::{Language, Phrase};
use crate::puzzle::{self, Departure, Game, Interface};
use grid_core::Size;
use std::time::Instant;

/// One run of `--puzzle`, which may see several games.
pub(super) struct Sitting {
    pub interface: Interface,
    /// How to deal a new game, but for its seed.
    next: Recipe,
    store: Store,
    /// Whether there has been input since the game was last saved.
    has_input: bool,
    /// When time was last added to the game.
    clock: Instant,
    has_quit: bool,
}

impl Sitting {
    /// With no recipe for the `next` game, it is an easy one.
    pub fn new(game: Game, next: Option<Recipe>, language: Language, mut store: Store) -> Self {
        let mut interface = Interface::new(game, language);
        interface.keeping = store.keeping();
        interface.save_failure = store.begin(&interface.game).err().map(|error| error.to_string());
        Self {
            interface,
            next: next.unwrap_or(Recipe::new(Dealer::Level(Level::Easy), 0)),
            store,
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

    fn depart(&mut self, departure: Departure) {
        let was_saved = self.interface.save_failure.is_none();
        self.save();
        // The player took the game for saved, and so has to see that it is not.
        if was_saved && self.interface.save_failure.is_some() && self.interface.game.is_under_way()
        {
            return;
        }
        match departure {
            Departure::Quit => self.has_quit = true,
            Departure::NewGame => {
                let recipe = self.next.with_seed(fresh_seed());
                self.store.leave_game();
                self.interface.start(Game::new(recipe.board(), Some(recipe)));
                self.clock = Instant::now();
            }
        }
    }
}

impl Playable for Sitting {
    const MAX_PIPED_BYTES: usize = 1 << 20;
    const TAKES_PASTES: bool = false;

    fn apply(&mut self, input: Input) {
        let since = std::mem::replace(&mut self.clock, Instant::now());
        self.interface.game.spend(self.clock - since);
        let departure = match self.changed_game() {
            Some(game) => self.interface.catch_up(game, input),
            None => self.interface.apply(input),
        };
        self.has_input = true;
        if let Some(departure) = departure {
            self.depart(departure);
        }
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
