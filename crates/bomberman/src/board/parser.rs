//! Gathers cells into rows, and rows into a board.

use super::cell::Cell;
use super::cell_fault::CellFault;
use super::dialect::Dialect;
use super::empty_fields::EmptyFields;
use super::fault::Fault;
use super::long_ranges::LongRanges;
use super::packed_cell::PackedCell;
use super::Board;
use grid_core::{Grid, Size};

/// How much of a bad cell is kept: more than any message quotes.
const KEPT_BYTES: usize = 100;

/// A board in the making.
pub(super) struct Parser {
    dialect: Dialect,
    /// The most rows, and the most cells in a row.
    max_side: u16,
    /// The cell that each byte spells alone. A look-up costs less than a branch that scattered
    /// rocks and walls make hard to predict.
    one_letter_cells: [Option<PackedCell>; 256],
    cells: Vec<PackedCell>,
    long_ranges: LongRanges,
    /// The finished rows. Cells past its area are the row in progress.
    size: Size,
    line: u32,
    /// Whether the line in progress has had an odd number of double quotes.
    in_quotes: bool,
    empty_fields: EmptyFields,
}

/// Whether `byte` ends a cell. No cell holds a separator, so the double quotes that a spreadsheet
/// puts around a cell protect nothing, and can be separators too.
#[inline]
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\n' | b'\r')
}

impl Parser {
    /// A parser at the start of the text.
    pub fn new(dialect: Dialect, max_side: u16) -> Self {
        let mut long_ranges = LongRanges::default();
        let one_letter_cells = std::array::from_fn(|byte| {
            let cell = Cell::parse(&[byte as u8], dialect).ok()?;
            Some(PackedCell::pack(cell, 0, &mut long_ranges))
        });
        Self {
            dialect,
            max_side,
            one_letter_cells,
            cells: Vec::new(),
            long_ranges,
            size: Size::new(0, 0),
            line: 1,
            in_quotes: false,
            empty_fields: EmptyFields::default(),
        }
    }

    /// Takes more text, which must not end in the middle of a cell or of a CRLF.
    pub fn feed(&mut self, mut text: &[u8]) -> Result<(), Fault> {
        while let Some(&first) = text.first() {
            text = if is_separator(first) {
                self.take_separators(text)?
            } else {
                self.empty_fields.start_cell(self.line, self.row_length() + 1)?;
                match self.take_clean_cells(text) {
                    rest if rest.len() < text.len() => rest,
                    _ => self.take_cell(text)?,
                }
            };
        }
        self.check_row_length()
    }

    /// Takes the valid cells, each with one space after it, that start `text`, and gives the rest.
    /// They are nearly all of any board, so they have this loop to themselves.
    #[inline(never)]
    fn take_clean_cells<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        // A local vector can stay in registers.
        let mut cells = std::mem::take(&mut self.cells);
        while let [first, after @ ..] = text {
            let (cell, rest) = match (self.one_letter_cells.get(usize::from(*first)), after) {
                (Some(&Some(cell)), [b' ', rest @ ..]) => (cell, rest),
                _ => match Cell::parse_start(text, self.dialect) {
                    (Ok(cell), [b' ', rest @ ..]) => {
                        (PackedCell::pack(cell, cells.len(), &mut self.long_ranges), rest)
                    }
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
        self.cells.push(PackedCell::pack(parsed, self.cells.len(), &mut self.long_ranges));
        Ok(text.get(cell.len()..).unwrap_or_default())
    }

    /// Takes the separators that start `text`, and gives the rest.
    fn take_separators<'a>(&mut self, mut text: &'a [u8]) -> Result<&'a [u8], Fault> {
        loop {
            text = match text {
                [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] => {
                    // Asking first makes a long run of blank lines quick.
                    if self.row_length() > 0 || self.in_quotes {
                        self.end_row()?;
                    } else {
                        self.empty_fields.end_blank_line(self.line);
                    }
                    self.line += 1;
                    rest
                }
                [byte, rest @ ..] if is_separator(*byte) => {
                    self.in_quotes ^= *byte == b'"';
                    self.empty_fields.count(*byte);
                    rest
                }
                _ => return Ok(text),
            };
        }
    }

    /// Ends the text, and checks the board's shape.
    pub fn finish(mut self) -> Result<Board, Fault> {
        self.end_row()?;
        let strict = self.dialect == Dialect::Assignment;
        match self.size.area() {
            0 => Err(Fault::NoCells),
            1 if strict => Err(Fault::SingleCell),
            _ if strict && self.size.width != self.size.height => Err(Fault::NotSquare(self.size)),
            _ => Grid::from_cells(self.size, self.cells)
                .map(|packed| Board { packed, long_ranges: self.long_ranges })
                .ok_or(Fault::NoCells),
        }
    }

    /// The fault for `text` as the next cell.
    #[cold]
    fn bad_cell(&self, text: &[u8], fault: CellFault) -> Fault {
        let text = text.iter().copied().take(KEPT_BYTES).collect();
        Fault::BadCell { line: self.line, position: self.row_length() + 1, text, fault }
    }

    /// Ends the row in progress, unless its line is blank.
    fn end_row(&mut self) -> Result<(), Fault> {
        self.check_row_length()?;
        let (line, cells, Size { width, height }) = (self.line, self.row_length(), self.size);
        if self.in_quotes {
            return Err(Fault::UnpairedQuote { line });
        }
        if cells > 0 {
            self.empty_fields.end_row(line, cells)?;
            if height == self.max_side {
                return Err(Fault::TooManyRows { line, limit: self.max_side });
            }
            if height > 0 && cells != usize::from(width) {
                return Err(Fault::RaggedRow { line, cells, width });
            }
            self.size = Size::new(cells as u16, height + 1);
        }
        Ok(())
    }

    /// Refuses a row in progress that is over the limit.
    fn check_row_length(&self) -> Result<(), Fault> {
        if self.row_length() > usize::from(self.max_side) {
            return Err(Fault::RowTooLong { line: self.line, limit: self.max_side });
        }
        Ok(())
    }

    /// The number of cells in the row in progress.
    fn row_length(&self) -> usize {
        self.cells.len() - self.size.area()
    }
}
