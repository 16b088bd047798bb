//! Why the input is not a maze, whichever format it has.

use crate::{InvalidMaze, TilesError};
use std::fmt;

pub(super) enum Refusal {
    Mze(InvalidMaze),
    Tiles(TilesError),
}

impl Refusal {
    /// A line for each fault, or for the first of very many.
    pub fn report(&self) -> Vec<String> {
        match self {
            Self::Mze(invalid) => invalid.report(),
            Self::Tiles(error) => vec![error.to_string()],
        }
    }

    /// The faults of the maze, if there is anything that can be called one.
    pub fn invalid_maze(&self) -> Option<&InvalidMaze> {
        match self {
            Self::Mze(invalid) => Some(invalid),
            Self::Tiles(error) => error.invalid_maze(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mze(invalid) => write!(f, "invalid maze: {invalid}"),
            Self::Tiles(error) => write!(f, "invalid maze: {error}"),
        }
    }
}
