//! What is known about the whole board.

use super::candidates::Candidates;
use crate::rules::{Board, Cell, CellSet};
use std::fmt::{self, Write};

/// The candidates that are left in each cell.
///
/// It displays as a board file, with `*` for a mirror of unknown type and `?` for a cell that may
/// or may not be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notes(
    // Plain bytes, so that two notes are compared in one sweep and not cell by cell.
    [u8; Cell::COUNT],
);

impl Notes {
    /// Any cell may hold anything.
    pub const BLANK: Self = Self([Candidates::ALL.0; Cell::COUNT]);

    /// What `cell` may still hold.
    pub const fn get(&self, cell: Cell) -> Candidates {
        Candidates(self.0[cell.index()])
    }

    pub const fn set(&mut self, cell: Cell, candidates: Candidates) {
        self.0[cell.index()] = candidates.0;
    }

    /// These notes with `candidates` in `cell`.
    pub const fn with(mut self, cell: Cell, candidates: Candidates) -> Self {
        self.set(cell, candidates);
        self
    }

    /// These notes with what `change` makes of each cell's candidates.
    pub fn map(mut self, change: impl Fn(Cell, Candidates) -> Candidates) -> Self {
        for cell in Cell::all() {
            self.set(cell, change(cell, self.get(cell)));
        }
        self
    }

    /// The cells whose candidates pass `test`.
    pub fn cells_where(&self, test: impl Fn(Candidates) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(self.get(cell))).collect()
    }

    /// The cells in which `other` has different candidates.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// The cells that surely hold a mirror, of known type or not.
    pub fn sure_mirrors(&self) -> CellSet {
        self.cells_where(|candidates| !candidates.contains(None))
    }

    /// The cells that could hold a mirror, the sure ones included.
    pub fn possible_mirrors(&self) -> CellSet {
        self.cells_where(|candidates| candidates != Candidates::EMPTY)
    }

    pub fn cell_without_candidates(&self) -> Option<Cell> {
        Cell::all().find(|&cell| self.get(cell) == Candidates::NONE)
    }

    /// The mirrors whose type is known.
    pub fn board(&self) -> Board {
        Cell::all().fold(Board::EMPTY, |board, cell| board.with(cell, self.get(cell).mirror()))
    }

    /// The number of candidates in all cells together.
    pub fn candidates_left(&self) -> usize {
        Cell::all().map(|cell| self.get(cell).count()).sum()
    }

    /// Whether each cell is known to be empty or known to hold a mirror.
    pub fn is_solved(&self) -> bool {
        self.sure_mirrors() == self.possible_mirrors()
    }

    /// Whether each cell has one candidate left, so that the mirrors' types are known too.
    pub fn is_complete(&self) -> bool {
        self.candidates_left() == Cell::COUNT
    }

    /// The character that stands for `cell` when the notes are displayed.
    pub fn symbol(&self, cell: Cell) -> char {
        let candidates = self.get(cell);
        match candidates.mirror() {
            Some(mirror) => mirror.symbol(),
            None if candidates == Candidates::EMPTY => '.',
            None if candidates.contains(None) => '?',
            None => '*',
        }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            f.write_char(self.symbol(cell))?;
            if u16::from(cell.column()) == Cell::SIDE {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
