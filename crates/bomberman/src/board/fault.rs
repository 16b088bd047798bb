//! Every way that reading a board can fail.

use super::cell_fault::CellFault;
use grid_core::Size;
use std::io;

/// Why a board could not be read. Lines and positions count from 1, as editors show them.
#[derive(Debug)]
pub(crate) enum Fault {
    Unreadable(io::Error),
    TooManyBytes,
    /// `text` is cut short, but is long enough to show that it was.
    BadCell {
        line: u32,
        position: usize,
        text: Vec<u8>,
        fault: CellFault,
    },
    EmptyField {
        line: u32,
        position: usize,
    },
    UnpairedQuote {
        line: u32,
    },
    RowTooLong {
        line: u32,
        limit: u16,
    },
    TooManyRows {
        line: u32,
        limit: u16,
    },
    RaggedRow {
        line: u32,
        cells: usize,
        width: u16,
    },
    NoCells,
    NotSquare(Size),
    SingleCell,
}
