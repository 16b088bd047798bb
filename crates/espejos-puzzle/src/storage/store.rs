//! Where the game on the screen is saved.

use super::{game_file::GameFile, state_folder};
use crate::{game::Game, interface::Saving};
use std::io::{self, IsTerminal};

pub enum Store {
    /// The keys come from a pipe, and there is no `--save`.
    Nothing,
    /// The file of `--save`, in which each game takes the place of the last.
    SaveFile(GameFile),
    /// The state folder, with the file of the game once it has one.
    StateFolder(Option<GameFile>),
}

impl Store {
    pub const fn saving(&self) -> Saving {
        match self {
            Self::Nothing => Saving::Off,
            Self::SaveFile(_) => Saving::LastGame,
            Self::StateFolder(_) => Saving::EveryGame,
        }
    }

    /// Goes on to the board of `new`, and gives the game to play on it.
    pub fn open(&mut self, mut new: Game) -> Game {
        if let Self::StateFolder(kept) = self {
            #[cfg(unix)]
            let _lock = state_folder::lock();
            let (file, saved) = state_folder::game_on_board_of(&new).unzip();
            (*kept, new) = (file, saved.unwrap_or(new));
            // A failure is reported when the game begins, and is saved again.
            let _ = self.save(&new);
        } else if io::stdin().is_terminal() {
            // Starting again with `--save` does not take back the hints and the time used so far.
            let earlier =
                state_folder::game_on_board_of(&new).filter(|(_, game)| !game.has_ended());
            if let Some((_, earlier)) = earlier {
                (new.hints, new.time) = (earlier.hints, earlier.time);
            }
        }
        new
    }

    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        match self {
            Self::Nothing => Ok(()),
            Self::SaveFile(file) => file.save(game),
            Self::StateFolder(kept) => {
                // Whatever has become of the game's file, a new one harms nothing.
                if kept.as_mut().is_none_or(|file| file.save(game).is_err()) {
                    let mut file = state_folder::new_file()?;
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
            Self::SaveFile(file) | Self::StateFolder(Some(file)) => file.load().ok()?,
            Self::Nothing | Self::StateFolder(None) => None,
        }
    }
}
