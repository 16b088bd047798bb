//! A puzzle together with what lies outside it: the clock, fresh seeds, and its file.

use super::board_source::fresh_seed;
use super::{failure::Failure, files};
use crate::play::{Input, Playable};
use crate::puzzle::{self, Departure, Game, Interface};
use crate::reasoner::Level;
use crate::recipe::{Dealer, Recipe};
use crate::screen::Screen;
use crate::words::Language;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io};

/// Room for over a million moves.
const MAX_SAVED_KIB: usize = 16 << 10;

/// The game that is saved in `path`, unless there is no such file.
pub(super) fn load(path: &Path) -> Result<Option<Game>, Failure> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Failure::in_file(path, error)),
        Ok(found) if found.is_file() => files::read(path, MAX_SAVED_KIB).map(Some),
        Ok(_) => Err(Failure::in_file(path, "this is not a saved game: it is not a plain file")),
    }
}

/// One run of `--puzzle`, which may see several games.
pub(super) struct Sitting {
    interface: Interface,
    /// How to deal a new game, but for its seed.
    next: Recipe,
    language: Language,
    file: Option<PathBuf>,
    /// What the file is known to hold.
    saved_text: String,
    /// When time was last added to the game.
    clock: Instant,
    has_quit: bool,
}

impl Sitting {
    /// With no recipe for the `next` game, it is an easy one.
    pub fn new(
        game: Game,
        next: Option<Recipe>,
        language: Language,
        file: Option<PathBuf>,
    ) -> Self {
        Self {
            interface: Interface::new(game, language),
            next: next.unwrap_or(Recipe::new(Dealer::Level(Level::Easy), 0)),
            language,
            file,
            saved_text: String::new(),
            clock: Instant::now(),
            has_quit: false,
        }
    }

    pub const fn recipe(&self) -> Option<Recipe> {
        self.interface.game.recipe
    }

    /// Why the game is not in its file, if it should be.
    pub fn save_failure(&self) -> Option<String> {
        let (path, cause) = (self.file.as_ref()?, self.interface.save_failure.as_ref()?);
        Some(format!("{path:?}: the game could not be saved: {cause}"))
    }

    fn start_new_game(&mut self) {
        let recipe = self.next.with_seed(fresh_seed());
        self.interface = Interface::new(Game::new(recipe.board(), Some(recipe)), self.language);
        self.clock = Instant::now();
    }
}

impl Playable for Sitting {
    const MAX_PIPED_BYTES: usize = 1 << 20;

    fn apply(&mut self, input: Input) {
        let since = std::mem::replace(&mut self.clock, Instant::now());
        self.interface.game.spend(self.clock - since);
        self.interface.has_file = self.file.is_some();
        match self.interface.apply(input) {
            Some(Departure::NewGame) => self.start_new_game(),
            Some(Departure::Quit) => self.has_quit = true,
            None => {}
        }
    }

    /// Saves the game if it has changed.
    fn settle(&mut self) {
        let Some(path) = &self.file else { return };
        let text = self.interface.game.to_string();
        let outcome = if text == self.saved_text {
            Ok(())
        } else if text.len() > MAX_SAVED_KIB << 10 {
            Err(io::Error::other(format!("it is over the limit of {MAX_SAVED_KIB} KiB")))
        } else {
            files::replace(path, &text).map(|()| self.saved_text = text)
        };
        self.interface.save_failure = outcome.err().map(|error| error.to_string());
    }

    fn draw(&self) -> Screen {
        puzzle::draw(&self.interface)
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }
}
