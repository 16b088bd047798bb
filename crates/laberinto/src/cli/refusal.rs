//! Why the input is not a maze, whichever format it has.

use crate::{Fault, InvalidMaze, TilesError};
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

    /// The option that would help, if there is one.
    pub fn advice(&self) -> Option<&'static str> {
        match self.invalid_maze()?.faults() {
            [Fault::Magic { found }, ..] if starts_like_text(found) => {
                Some("laberinto --from tiles reads a maze that is drawn as text.")
            }
            [_, _, ..] => {
                Some("laberinto --check lists the faults, and with --format svg draws them.")
            }
            _ => None,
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

/// Whether a file starts as tiles or a drawing do. E2 starts a block or a box character.
fn starts_like_text(start: &[u8]) -> bool {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    start.first().is_some_and(|byte| b"#*X%+o._ 01[\xe2".contains(byte))
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mze(invalid) => write!(f, "invalid maze: {invalid}"),
            Self::Tiles(error) => write!(f, "invalid maze: {error}"),
        }
    }
}
