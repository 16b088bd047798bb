//! The board, and its text form.

mod cell;
mod cell_fault;
mod dialect;
mod fault;
mod limits;
mod long_ranges;
mod parser;
mod read_error;
mod reading;

pub(crate) use cell::Cell;
pub use dialect::Dialect;
pub(crate) use limits::MAX_SIDE;
pub(crate) use read_error::quote;
pub use read_error::ReadError;

use crate::blast::{self, DetonateError, Event};
use grid_core::{Grid, Position};
use long_ranges::LongRanges;
use std::io::{self, Read, Write};
use std::path::Path;

/// How much text is read or written at a time: enough to make system calls rare, and little enough
/// to stay in the processor's cache.
const CHUNK_BYTES: usize = 64 * 1024;

/// A rectangle of valid cells, at most 5,000 on a side.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) cells: Grid<Cell<u8>>,
    long_ranges: LongRanges,
}

impl Board {
    /// Reads a board. Line ends, blank lines, separators and case may be as people save them.
    ///
    /// # Errors
    ///
    /// At the first fault in the text or in `input`, without reading much past it.
    pub fn read(input: impl Read, dialect: Dialect) -> Result<Self, ReadError> {
        reading::read_stream(input, dialect).map_err(ReadError)
    }

    /// Reads the board in a file.
    pub(crate) fn open(path: &Path, dialect: Dialect) -> Result<Self, ReadError> {
        Self::read(reading::open_file(path).map_err(ReadError)?, dialect)
    }

    /// Detonates the bomb at `position`, and every bomb that the fire reaches.
    ///
    /// # Errors
    ///
    /// If there is no bomb at `position`. The board is then unchanged.
    pub fn detonate(&mut self, position: Position) -> Result<(), DetonateError> {
        self.detonate_reporting(position, |_| {})
    }

    /// Like [`Board::detonate`], and tells `report` each thing that the fire does.
    pub(crate) fn detonate_reporting(
        &mut self,
        position: Position,
        report: impl FnMut(Event),
    ) -> Result<(), DetonateError> {
        blast::detonate(self, position, report)
    }

    /// Writes the board with one space between cells and a line feed after every row.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write(&self, mut output: impl Write) -> io::Result<()> {
        let mut text = Vec::new();
        let mut indexes = 0..usize::MAX;
        for row in self.cells.rows() {
            for (&cell, index) in row.iter().zip(&mut indexes) {
                if let Some(letter) = cell.lone_letter() {
                    text.extend([letter, b' ']);
                } else {
                    self.restore(index, cell).spell(&mut text);
                    text.push(b' ');
                }
            }
            text.pop();
            text.push(b'\n');
            if text.len() >= CHUNK_BYTES {
                output.write_all(&text)?;
                text.clear();
            }
        }
        output.write_all(&text)?;
        output.flush()
    }

    /// The cell at `position`, with its full range.
    #[inline(always)]
    pub(crate) fn cell(&self, position: Position) -> Option<Cell> {
        Some(self.restore(self.cells.size().index(position)?, *self.cells.get(position)?))
    }

    /// The cell stored at `index`, with its full range.
    #[inline(always)]
    fn restore(&self, index: usize, stored: Cell<u8>) -> Cell {
        stored.map_range(|range| self.long_ranges.restore(index, range))
    }
}
