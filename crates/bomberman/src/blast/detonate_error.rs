//! Why a detonation cannot start.

use crate::board::{Board, Cell};
use grid_core::{Position, Size};
use std::fmt;

/// Why [`Board::detonate`] found nothing to detonate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DetonateError {
    /// The position is not on the board.
    OffBoard {
        /// The position asked for.
        position: Position,
        /// The size of the board.
        size: Size,
    },
    /// The cell is not a bomb.
    NoBomb {
        /// The position asked for.
        position: Position,
        /// The cell there.
        found: Cell,
    },
}

impl DetonateError {
    /// Checks that `board` has a bomb at `position`.
    pub(crate) fn check(board: &Board, position: Position) -> Result<(), Self> {
        match board.cell(position) {
            Some(cell) if cell.is_bomb() => Ok(()),
            Some(found) => Err(Self::NoBomb { position, found }),
            None => Err(Self::OffBoard { position, size: board.size() }),
        }
    }
}

impl std::error::Error for DetonateError {}

impl fmt::Display for DetonateError {
    /// Writes the position, and what is there.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { position, size: Size { width, height } } => {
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
