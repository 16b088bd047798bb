//! The board, and its text form. Nothing here knows what a bomb does.

mod cell;
mod cell_fault;
mod dialect;
mod empty_fields;
mod fault;
mod limits;
mod long_ranges;
mod packed_cell;
mod parser;
mod read_error;
mod reading;
mod writing;

pub use cell::Cell;
pub(crate) use cell_fault::CellFault;
pub use dialect::Dialect;
pub(crate) use fault::Fault;
pub(crate) use limits::{MAX_BYTES, MAX_SIDE};
pub(crate) use packed_cell::PackedCell;
pub(crate) use read_error::quote;
pub use read_error::ReadError;

use grid_core::{Grid, Position, Size};
use long_ranges::LongRanges;

/// A rectangle of valid cells, at most 5,000 on a side.
///
/// It displays as [`Board::write`] writes it, and parses as [`Board::read`] reads the assignment's
/// boards. Two boards are equal if they have the same size and the same cells.
#[derive(Clone, Debug)]
pub struct Board {
    packed: Grid<PackedCell>,
    long_ranges: LongRanges,
}

impl Board {
    /// The number of columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.packed.size()
    }

    /// The cell at `position`, if that is on the board.
    #[inline(always)]
    pub fn cell(&self, position: Position) -> Option<Cell> {
        let index = self.size().index(position)?;
        Some(self.packed.cells().get(index)?.unpack(index, &self.long_ranges))
    }

    /// Every cell with its position, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> + '_ {
        self.size().positions().filter_map(|position| Some((position, self.cell(position)?)))
    }

    /// A board with what `cell_at` gives for each position, which it is asked row by row.
    pub(crate) fn from_fn(size: Size, mut cell_at: impl FnMut(Position) -> Cell) -> Self {
        let mut packed = Grid::filled(size, PackedCell::Empty);
        let mut long_ranges = LongRanges::default();
        for (index, position) in size.positions().enumerate() {
            packed.set(position, PackedCell::pack(cell_at(position), index, &mut long_ranges));
        }
        Self { packed, long_ranges }
    }

    /// The cells as they are stored, for loops that do not need the ranges.
    #[inline(always)]
    pub(crate) fn packed(&self) -> &Grid<PackedCell> {
        &self.packed
    }

    /// Empties the cell at `position`.
    #[inline(always)]
    pub(crate) fn clear(&mut self, position: Position) {
        self.packed.set(position, PackedCell::Empty);
    }

    /// Puts an enemy with `lives` at `position`.
    #[inline(always)]
    pub(crate) fn put_enemy(&mut self, position: Position, lives: u8) {
        self.packed.set(position, PackedCell::Enemy(lives));
    }
}

impl PartialEq for Board {
    /// Compares cell by cell, since the stored form keeps the long ranges of bombs that are gone.
    fn eq(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }
}

impl Eq for Board {}
