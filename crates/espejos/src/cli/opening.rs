//! Which game `--puzzle` opens with: a saved one, or a new one.

use super::{failure::Failure, game_file::GameFile, invocation::Invocation, state, store::Store};
use crate::puzzle::Game;
use std::io::{self, IsTerminal};
use std::path::Path;

pub(super) struct Opening {
    pub game: Game,
    pub store: Store,
    /// What is wrong with the file that was played last, if it cannot be read.
    pub damage: Option<Failure>,
}

impl Opening {
    pub fn new(invocation: &Invocation, save: Option<&Path>) -> Result<Self, Failure> {
        let (mut store, mut saved, mut damage) = (Store::Nowhere, None, None);
        if let Some(path) = save {
            let mut file = GameFile::new(path.into());
            (saved, store) = (file.load()?, Store::Chosen(file));
        } else if io::stdin().is_terminal() {
            damage = state::games().next().and_then(Result::err);
            let last = (!invocation.picks_board).then(|| state::unfinished_games(1).next());
            let (file, game) = last.flatten().unzip();
            (saved, store) = (game, Store::State(file));
        }
        let game = match saved {
            Some(game) => game,
            None => store.open(Game::new(invocation.board()?, invocation.source.recipe())),
        };
        Ok(Self { game, store, damage })
    }
}
