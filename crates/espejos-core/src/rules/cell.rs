//! The 64 cells, and sets of them.

use grid_core::{Direction, Position, Size};
use std::fmt;

/// A cell of the 8×8 board. It displays as the player types it: `row,column`, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of rows, and of columns.
    pub const SIDE: u16 = 8;
    pub const COUNT: usize = 64;
    const BOARD: Size = Size::new(Self::SIDE, Self::SIDE);

    /// The cell at `row` and `column`, if both are 1 to 8.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        Self::at(Position::new(column.checked_sub(1)?.into(), row.checked_sub(1)?.into()))
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The cell's row, 1 to 8 from the top.
    pub const fn row(self) -> u8 {
        self.position().y as u8 + 1
    }

    /// The cell's column, 1 to 8 from the left.
    pub const fn column(self) -> u8 {
        self.position().x as u8 + 1
    }

    /// The cell at a position counted from 0.
    pub fn at(position: Position) -> Option<Self> {
        Self::BOARD.index(position).map(|index| Self(index as u8))
    }

    pub const fn position(self) -> Position {
        Position::new(self.0 as u16 % Self::SIDE, self.0 as u16 / Self::SIDE)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This cell's bit in [`CellSet::bits`].
    pub const fn bit(self) -> Bits {
        1 << self.0
    }

    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        Self::at(self.position().moved(direction, 1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row(), self.column())
    }
}

/// A set of cells as [`CellSet::bits`] gives it, so that one operation treats all 64.
pub type Bits = u64;

/// A set of cells, such as the player's marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u64);

impl CellSet {
    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// These cells and `cell`.
    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    /// These cells but `cell`.
    pub const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    /// The number of cells.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// One bit for each cell, row by row from the lowest bit.
    pub const fn bits(self) -> Bits {
        self.0
    }

    /// The cells, row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.contains(cell))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}
