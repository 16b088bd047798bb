//! The words for a board that cannot be read.

use super::cell_fault::CellFault;
use super::fault::Fault;
use grid_core::Size;
use std::fmt;

/// How many characters of a user's text go into a message.
const QUOTED_CHARS: usize = 20;

/// Why a board could not be read. It displays as one line that names the cause and its place.
#[derive(Debug)]
pub struct ReadError(pub(crate) Fault);

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    /// Writes the cause and its place.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Fault::Unreadable(error) => write!(f, "cannot be read: {error}"),
            Fault::TooManyBytes => write!(f, "the file is over the limit of 256 MiB"),
            Fault::BadCell { line, position, text, fault } => {
                write!(f, "line {line}, position {position}: {} is not a cell: ", quote(text))?;
                explain_bad_cell(f, text, *fault, *position == 1)
            }
            Fault::EmptyField { line, position } => {
                write!(f, "line {line}, position {position}: the field is empty; write _ there")
            }
            Fault::UnpairedQuote { line } => write!(f, "line {line}: a double quote has no pair"),
            Fault::RowTooLong { line, limit } => {
                write!(f, "line {line}: the row is over the limit of {limit} cells")
            }
            Fault::TooManyRows { line, limit } => {
                write!(f, "line {line}: the board is over the limit of {limit} rows")
            }
            Fault::RaggedRow { line, cells, width } => {
                write!(f, "line {line}: the row has length {cells}, ")?;
                write!(f, "but the first has length {width} (an empty cell is written _)")
            }
            Fault::NoCells => write!(f, "the file has no cells"),
            Fault::NotSquare(Size { width, height }) => {
                write!(f, "the board is {width} wide and {height} high, but must be square")
            }
            Fault::SingleCell => write!(f, "the board must be at least 2x2"),
        }
    }
}

/// Says what is wrong with `text`. Where it looks like no attempt at a cell, names what it may be.
fn explain_bad_cell(
    f: &mut fmt::Formatter<'_>,
    text: &[u8],
    fault: CellFault,
    starts_line: bool,
) -> fmt::Result {
    let is_word = text.len() > 3 && text.iter().take(3).all(u8::is_ascii_alphabetic);
    let is_remark = matches!(text.first(), Some(b'#' | b'/'));
    if text.contains(&0) || text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff") {
        write!(f, "the file is UTF-16 or binary; save it as UTF-8 text")
    } else if std::str::from_utf8(text).is_err_and(|error| error.error_len().is_some()) {
        write!(f, "the file is in another encoding; save it as UTF-8 text")
    } else if starts_line && (is_word || is_remark) {
        write!(f, "a board has no title or comment lines, and {}", CellFault::Unknown)
    } else {
        write!(f, "{fault}")
    }
}

/// A user's text in quotes, escaped and cut short, so that it cannot break a message's one line.
pub(crate) fn quote(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(QUOTED_CHARS).collect();
    format!("{start:?}{}", if chars.next().is_some() { "..." } else { "" })
}
