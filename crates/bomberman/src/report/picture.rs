//! A board in aligned columns, with what the fire did to it.

use super::look::Look;
use crate::board::{Board, Cell};
use grid_core::{Grid, Position};
use std::fmt;

/// What the symbols in a picture mean.
pub(crate) const LEGEND: &str = "@ detonated bomb   x fallen enemy   * fire passed here";

// The styles are ANSI codes. Each sets both the text and its background, from the part of the
// palette that themes leave alone, so it reads the same on a white terminal and a black one.

/// White on red.
const DETONATED: &str = "38;5;231;48;5;160";
/// White on blue.
const HIT: &str = "38;5;231;48;5;26";
/// Black on orange.
const BURNT: &str = "38;5;16;48;5;215";

/// The width of `F1*` and `@B2`. No numbered column is narrower, so most boards get an even grid.
const USUAL_WIDTH: usize = 3;

/// A board after a detonation. It displays as a line for each row.
pub(crate) struct Picture<'a> {
    pub before: &'a Board,
    pub after: &'a Board,
    /// Whether fire entered each cell.
    pub burnt: &'a Grid<bool>,
    pub look: Look,
}

impl Picture<'_> {
    /// The text for one cell, and its style if the fire touched it.
    fn label(&self, position: Position) -> (String, Option<&'static str>) {
        let cell = |board: &Board| board.cell(position).unwrap_or(Cell::Empty);
        let removed = |symbol: char| match self.look {
            Look::Bare => symbol.to_string(),
            Look::Numbered | Look::Coloured => format!("{symbol}{}", cell(self.before)),
        };
        match (cell(self.before), cell(self.after)) {
            (before, Cell::Empty) if before.is_bomb() => (removed('@'), Some(DETONATED)),
            (Cell::Enemy(_), Cell::Empty) => (removed('x'), Some(HIT)),
            (_, after) if self.burnt.get(position) != Some(&true) => (after.to_string(), None),
            (_, Cell::Empty) => ("*".into(), Some(BURNT)),
            (_, after @ Cell::Enemy(_)) => (format!("{after}*"), Some(HIT)),
            (_, after) => (format!("{after}*"), Some(BURNT)),
        }
    }

    /// The width of each column. In a bare picture, all are as wide as the widest.
    fn column_widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.after.size().width.into()];
        for y in 0..self.after.size().height {
            for (x, width) in (0..).zip(&mut widths) {
                *width = self.label(Position::new(x, y)).0.len().max(*width);
            }
        }
        let widest = widths.iter().copied().max().unwrap_or(0);
        let padded = |(x, width): (usize, usize)| match self.look {
            Look::Bare => widest,
            Look::Numbered | Look::Coloured => width.max(USUAL_WIDTH).max(x.to_string().len()),
        };
        widths.into_iter().enumerate().map(padded).collect()
    }

    /// Draws one line, given the label for each column.
    fn draw_line(
        &self,
        f: &mut fmt::Formatter<'_>,
        widths: &[usize],
        label: impl Fn(u16) -> (String, Option<&'static str>),
    ) -> fmt::Result {
        // Spaces wait for the next label, so that none ends the line.
        let mut gap = 0;
        for (x, &width) in (0..).zip(widths) {
            write!(f, "{:gap$}", "")?;
            gap = match label(x) {
                (text, Some(style)) if self.look == Look::Coloured => {
                    write!(f, "\x1b[{style}m{text:width$}\x1b[0m")?;
                    1
                }
                (text, _) => {
                    f.write_str(&text)?;
                    width - text.len() + 1
                }
            };
        }
        writeln!(f)
    }
}

impl fmt::Display for Picture<'_> {
    /// Writes the column numbers and the numbered rows, or the rows alone if the look is bare.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (widths, height) = (self.column_widths(), self.after.size().height);
        let (is_numbered, digits) = (self.look != Look::Bare, (height - 1).to_string().len());
        if is_numbered {
            write!(f, "{:digits$}   ", "")?;
            self.draw_line(f, &widths, |x| (x.to_string(), None))?;
        }
        for y in 0..height {
            if is_numbered {
                write!(f, "{y:digits$} | ")?;
            }
            self.draw_line(f, &widths, |x| self.label(Position::new(x, y)))?;
        }
        Ok(())
    }
}
