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
        let new_game =
            || invocation.board().map(|board| Game::new(board, invocation.source.recipe()));
        if let Some(path) = save {
            let mut file = GameFile::new(path.into());
            let game = file.load()?.map_or_else(new_game, Ok)?;
            return Ok(Self { game, store: Store::Chosen(file), damage: None });
        }
        if !io::stdin().is_terminal() {
            return Ok(Self { game: new_game()?, store: Store::Nowhere, damage: None });
        }
        let picked = invocation.picks_board.then(new_game).transpose()?;
        let is_wanted = |game: &Game| {
            game.is_under_way() && picked.as_ref().is_none_or(|picked| picked.has_board_of(game))
        };
        let mut games = state::games().peekable();
        let damage = games.next_if(Result::is_err).and_then(Result::err);
        let (file, game) = match games.flatten().find(|(_, game)| is_wanted(game)) {
            Some((file, game)) => (Some(file), game),
            None => (None, picked.map_or_else(new_game, Ok)?),
        };
        Ok(Self { game, store: Store::State(file), damage })
    }
}
