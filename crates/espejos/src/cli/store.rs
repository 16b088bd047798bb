//! Where the game on the screen is kept.

use super::{game_file::GameFile, state};
use crate::puzzle::{Game, Keeping};
use std::io;

pub(super) enum Store {
    /// The keys come from a pipe, and there is no `--save`.
    Nowhere,
    /// The file of `--save`, in which each game takes the place of the last.
    Chosen(GameFile),
    /// The state folder, where a game has a file from its first move on.
    State(Option<GameFile>),
}

impl Store {
    pub const fn keeping(&self) -> Keeping {
        match self {
            Self::Nowhere => Keeping::Nothing,
            Self::Chosen(_) => Keeping::LastGame,
            Self::State(_) => Keeping::EveryGame,
        }
    }

    /// Saves `game`, and finds out whether its next move could be saved too.
    pub fn begin(&mut self, game: &Game) -> io::Result<()> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Chosen(file) => replace_file::check(file.path()).and_then(|()| file.save(game)),
            Self::State(_) => replace_file::check(state::new_file()?.path()),
        }
    }

    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Chosen(file) => file.save(game),
            Self::State(None) if !game.has_moves() => self.begin(game),
            Self::State(kept) => {
                // Whatever has become of the game's file, a new one harms nothing.
                if kept.as_mut().is_none_or(|file| file.save(game).is_err()) {
                    let mut file = state::new_file()?;
                    file.save(game)?;
                    *kept = Some(file);
                }
                Ok(())
            }
        }
    }

    /// The game as another window has left it, if one has changed it.
    pub fn changed_game(&mut self) -> Option<Game> {
        match self {
            // A file that cannot be read any more is for `save` to deal with.
            Self::Chosen(file) | Self::State(Some(file)) => file.load().ok()?,
            Self::Nowhere | Self::State(None) => None,
        }
    }

    /// The games that the player can go back to, from the one that was played last.
    pub fn unfinished_games(&self) -> Vec<(GameFile, Game)> {
        match self {
            Self::State(_) => {
                state::games().flatten().filter(|(_, game)| game.is_under_way()).collect()
            }
            Self::Nowhere | Self::Chosen(_) => Vec::new(),
        }
    }

    /// Leaves the game where it is kept, as the player goes on to the one in `file`, or a new one.
    pub fn switch_to(&mut self, file: Option<GameFile>) {
        if let Self::State(kept) = self {
            *kept = file;
        }
    }
}
