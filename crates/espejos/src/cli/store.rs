//! Where the game on the screen is kept.

use super::{game_file::GameFile, state};
use crate::puzzle::{Game, Keeping};
use std::io::{self, IsTerminal};

pub(super) enum Store {
    /// The keys come from a pipe, and there is no `--save`.
    Nowhere,
    /// The file of `--save`, in which each game takes the place of the last.
    Chosen(GameFile),
    /// The state folder, with the file of the game once it has one.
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

    /// Goes on to the board of `new`, and gives the game to play on it.
    pub fn open(&mut self, mut new: Game) -> Game {
        if let Self::State(kept) = self {
            #[cfg(unix)]
            let _lock = state::lock();
            let (file, saved) = state::game_on_board_of(&new).unzip();
            (*kept, new) = (file, saved.unwrap_or(new));
            // A failure is reported when the game begins, and is saved again.
            let _ = self.save(&new);
        } else if io::stdin().is_terminal() {
            // Starting again with `--save` does not take back the hints and the time used so far.
            let earlier = state::game_on_board_of(&new).filter(|(_, game)| !game.has_ended());
            if let Some((_, earlier)) = earlier {
                (new.hints, new.time) = (earlier.hints, earlier.time);
            }
        }
        new
    }

    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Chosen(file) => file.save(game),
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
}
