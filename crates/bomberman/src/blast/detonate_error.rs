//! Why a detonation cannot start.

use crate::board::Board;
use grid_core::{Position, Size};
use std::fmt;

/// Why [`Board::detonate`] found nothing to detonate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DetonateError {
    /// The position is not on the board.
    OffBoard {
        /// The position asked for.
        position: Position,
        /// The board's number of columns.
        width: u16,
        /// The board's number of rows.
        height: u16,
    },
    /// The cell is not a bomb.
    NoBomb {
        /// The position asked for.
        position: Position,
        /// The cell there, as it is written.
        found: String,
    },
}

impl DetonateError {
    /// Checks that `board` has a bomb at `position`.
    pub(super) fn check(board: &Board, position: Position) -> Result<(), Self> {
        let Size { width, height } = board.size();
        match board.cell(position) {
            Some(cell) if cell.is_bomb() => Ok(()),
            Some(other) => Err(Self::NoBomb { position, found: other.to_string() }),
            None => Err(Self::OffBoard { position, width, height }),
        }
    }
}

impl std::error::Error for DetonateError {}

impl fmt::Display for DetonateError {
    /// Writes the position, and what is there.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { position, width, height } => {
                let last = Position::new(width.saturating_sub(1), height.saturating_sub(1));
                write!(f, "{position} is off the board, which runs from (0, 0) to {last}")
            }
            Self::NoBomb { position, found } => {
                let Position { x, y } = position;
                write!(f, "no bomb at {position}: column {x} of row {y} holds {found}")
            }
        }
    }
}
