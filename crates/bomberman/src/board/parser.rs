//! Gathers cells into rows, and rows into a board.

use super::cell_fault::CellFault;
use super::fault::Fault;
use super::limits::MAX_SIDE;
use super::long_ranges::LongRanges;
use super::{Board, Cell, Dialect};
use grid_core::{Grid, Size};

/// How much of a bad cell is kept: more than any message quotes.
const KEPT_BYTES: usize = 100;

/// A board in the making.
pub(super) struct Parser {
    dialect: Dialect,
    /// The cell that each byte spells alone. A look-up costs less than a branch that scattered
    /// rocks and walls make hard to predict.
    one_letter_cells: [Option<Cell<u8>>; 256],
    cells: Vec<Cell<u8>>,
    long_ranges: LongRanges,
    /// The finished rows. Cells past its area are the row in progress.
    size: Size,
    line: u32,
}

/// Whether `byte` ends a cell.
#[inline]
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'\n' | b'\r')
}

impl Parser {
    /// A parser at the start of the text.
    pub fn new(dialect: Dialect) -> Self {
        let alone = |byte: usize| Cell::parse(&[byte as u8], dialect).ok();
        Self {
            dialect,
            one_letter_cells: std::array::from_fn(|byte| Some(alone(byte)?.map_range(|_| 0))),
            cells: Vec::new(),
            long_ranges: LongRanges::default(),
            size: Size::new(0, 0),
            line: 1,
        }
    }

    /// Takes more text, which must not end in the middle of a cell or of a CRLF.
    pub fn feed(&mut self, mut text: &[u8]) -> Result<(), Fault> {
        loop {
            text = self.take_clean_cells(text);
            text = match text.first() {
                None => return self.check_row_length(),
                Some(&first) if is_separator(first) => self.take_separators(text)?,
                Some(_) => self.take_cell(text)?,
            };
        }
    }

    /// Takes the valid cells, each with one space after it, that start `text`, and gives the rest.
    /// They are nearly all of any board, so they have this loop to themselves.
    fn take_clean_cells<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        // A local vector can stay in registers.
        let mut cells = std::mem::take(&mut self.cells);
        while let [first, after @ ..] = text {
            let (cell, rest) = match (self.one_letter_cells.get(usize::from(*first)), after) {
                (Some(&Some(cell)), [b' ', rest @ ..]) => (cell, rest),
                _ => match Cell::parse_start(text, self.dialect) {
                    (Ok(cell), [b' ', rest @ ..]) => (self.shorten(cells.len(), cell), rest),
                    _ => break,
                },
            };
            cells.push(cell);
            text = rest;
        }
        self.cells = cells;
        text
    }

    /// Takes the cell that starts `text`, and gives the rest.
    fn take_cell<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], Fault> {
        let cell = text.split(|&byte| is_separator(byte)).next().unwrap_or_default();
        let parsed = Cell::parse(cell, self.dialect).map_err(|fault| self.bad_cell(cell, fault))?;
        let stored = self.shorten(self.cells.len(), parsed);
        self.cells.push(stored);
        Ok(text.get(cell.len()..).unwrap_or_default())
    }

    /// The form in which to store `cell`, at `index`.
    #[inline(always)]
    fn shorten(&mut self, index: usize, cell: Cell) -> Cell<u8> {
        cell.map_range(|range| self.long_ranges.shorten(index, range))
    }

    /// Takes the separators that start `text`, and gives the rest.
    fn take_separators<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], Fault> {
        let (mut length, mut line_ends, mut previous) = (0_usize, 0_u32, 0);
        for &byte in text.iter().take_while(|&&byte| is_separator(byte)) {
            // CRLF is one line end.
            let ends_line = byte == b'\r' || (byte == b'\n' && previous != b'\r');
            line_ends = line_ends.wrapping_add(ends_line.into());
            (length, previous) = (length.wrapping_add(1), byte);
        }
        if line_ends > 0 {
            self.end_row()?;
            self.line = self.line.saturating_add(line_ends);
        }
        Ok(text.get(length..).unwrap_or_default())
    }

    /// Ends the text, and checks the board's shape.
    pub fn finish(mut self) -> Result<Board, Fault> {
        self.end_row()?;
        let strict = self.dialect == Dialect::Original;
        match self.size.area() {
            0 => Err(Fault::NoCells),
            1 if strict => Err(Fault::SingleCell),
            _ if strict && self.size.width != self.size.height => Err(Fault::NotSquare(self.size)),
            _ => Grid::from_cells(self.size, self.cells)
                .map(|cells| Board { cells, long_ranges: self.long_ranges })
                .ok_or(Fault::NoCells),
        }
    }

    /// The fault for `text` as the next cell.
    #[cold]
    fn bad_cell(&self, text: &[u8], fault: CellFault) -> Fault {
        let text = text.iter().copied().take(KEPT_BYTES).collect();
        Fault::BadCell { line: self.line, position: self.row_length().wrapping_add(1), text, fault }
    }

    /// Ends the row in progress, unless its line is blank.
    fn end_row(&mut self) -> Result<(), Fault> {
        self.check_row_length()?;
        let (line, cells, Size { width, height }) = (self.line, self.row_length(), self.size);
        if cells > 0 {
            if height == MAX_SIDE {
                return Err(Fault::TooManyRows { line });
            }
            if height > 0 && cells != usize::from(width) {
                return Err(Fault::RaggedRow { line, cells, width });
            }
            self.size = Size::new(cells as u16, height.saturating_add(1));
        }
        Ok(())
    }

    /// Refuses a row in progress that is over the limit.
    fn check_row_length(&self) -> Result<(), Fault> {
        if self.row_length() > usize::from(MAX_SIDE) {
            return Err(Fault::RowTooLong { line: self.line });
        }
        Ok(())
    }

    /// The number of cells in the row in progress.
    fn row_length(&self) -> usize {
        self.cells.len().saturating_sub(self.size.area())
    }
}
