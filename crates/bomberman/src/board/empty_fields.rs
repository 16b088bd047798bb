//! Finds the fields that a spreadsheet left empty.
//!
//! To skip such a field would move the cells after it, and give the result for another board.

use super::fault::Fault;

/// Watches what stands between the cells.
///
/// A comma or a semicolon always ends a field. A tab does so only where neither stands beside it,
/// and it may also be indentation. So among the rows that have tabs between their cells, the tabs
/// that start every row are indentation, and any more are empty fields.
#[derive(Default)]
pub(super) struct EmptyFields {
    /// The commas and semicolons since the last cell, or since the start of the line.
    commas: u32,
    /// The tabs since then.
    tabs: u32,
    /// The tabs before the first cell of this line.
    indentation: u32,
    /// Whether a tab has ended a field on this line.
    has_tab_between_cells: bool,
    /// The first line that had commas or semicolons and no cell.
    empty_row: Option<u32>,
    /// The fewest tabs that have started a row with tabs between its cells.
    least_indentation: Option<u32>,
    /// The most tabs that have started such a row or a line with no cell, and that line.
    most_indentation: (u32, u32),
}

impl EmptyFields {
    /// Counts a byte that separates cells.
    pub fn count(&mut self, separator: u8) {
        match separator {
            b',' | b';' => self.commas += 1,
            b'\t' => self.tabs += 1,
            _ => {}
        }
    }

    /// Checks what came before the cell that starts now, at `position` on its `line`.
    pub fn start_cell(&mut self, line: u32, position: usize) -> Result<(), Fault> {
        let (commas, tabs) = (std::mem::take(&mut self.commas), std::mem::take(&mut self.tabs));
        if let Some(line) = self.empty_row {
            return Err(Fault::EmptyField { line, position: 1 });
        }
        let follows_empty_field = if position == 1 {
            (self.indentation, self.has_tab_between_cells) = (tabs, false);
            commas > 0
        } else if commas == 0 {
            self.has_tab_between_cells |= tabs > 0;
            tabs > 1
        } else {
            commas > 1
        };
        if follows_empty_field {
            return Err(Fault::EmptyField { line, position });
        }
        Ok(())
    }

    /// Ends a `line` that had no cell. It is harmless unless a row follows it.
    pub fn end_blank_line(&mut self, line: u32) {
        if self.commas > 0 {
            self.empty_row.get_or_insert(line);
        }
        self.note_indentation(self.tabs, line);
        (self.commas, self.tabs) = (0, 0);
    }

    /// Ends a `line` that had a number of `cells`. What follows the last of them is harmless.
    pub fn end_row(&mut self, line: u32, cells: usize) -> Result<(), Fault> {
        (self.commas, self.tabs) = (0, 0);
        // A lone cell has no neighbour to show what separates the fields of its row.
        if !self.has_tab_between_cells && cells > 1 {
            return Ok(());
        }
        self.note_indentation(self.indentation, line);
        let least = self.least_indentation.unwrap_or(u32::MAX).min(self.indentation);
        self.least_indentation = Some(least);
        match self.most_indentation {
            (most, line) if most > least => Err(Fault::EmptyField { line, position: 1 }),
            _ => Ok(()),
        }
    }

    /// Remembers `line` if no earlier one started with as many `tabs`.
    fn note_indentation(&mut self, tabs: u32, line: u32) {
        if tabs > self.most_indentation.0 {
            self.most_indentation = (tabs, line);
        }
    }
}
