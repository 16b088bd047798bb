//! Types chosen for some of the marks.

use crate::rules::{Bits, Board, Cell, Mirror};

/// For each type of mirror, the cells that have been given it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choices([Bits; Mirror::ALL.len()]);

impl Choices {
    /// These choices and `mirror` on `cell`, which has no type yet.
    pub const fn with(mut self, cell: Cell, mirror: Mirror) -> Self {
        self.0[mirror as usize] |= cell.bit();
        self
    }

    /// The type chosen for `cell`.
    pub fn get(&self, cell: Cell) -> Option<Mirror> {
        Mirror::ALL.into_iter().find(|&mirror| self.cells_of(mirror) & cell.bit() != 0)
    }

    /// The cells that have been given `mirror`.
    pub const fn cells_of(&self, mirror: Mirror) -> Bits {
        self.0[mirror as usize]
    }

    /// The cells that have been given any type.
    pub fn cells(&self) -> Bits {
        self.0.iter().fold(0, |all, cells| all | cells)
    }

    /// A board with these choices, and with some mirror on the rest of `marks`.
    pub fn board(&self, marks: impl Iterator<Item = Cell>) -> Board {
        marks.fold(Board::EMPTY, |board, cell| {
            board.with(cell, self.get(cell).or(Some(Mirror::Slash)))
        })
    }
}
