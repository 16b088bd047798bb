//! The table as CSV, for scripts.

use super::table::{Cell, Column};
use crate::quote::printable;

/// Without this mark, Excel reads the accents in a name as some other encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn write(columns: &[Column]) -> String {
    let mut lines = vec![Vec::from_iter(columns.iter().map(|column| column.heading)).join(",")];
    for row in 0..columns[0].cells.len() {
        lines
            .push(Vec::from_iter(columns.iter().map(|column| field(&column.cells[row]))).join(","));
    }
    format!("{BYTE_ORDER_MARK}{}\r\n", lines.join("\r\n"))
}

fn field(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => as_text(text),
        Cell::Number(number) => number.to_string(),
        Cell::Id(id) => id.to_string(),
        Cell::Verdict(verdict) => verdict.name().into(),
    }
}

/// A field that a spreadsheet keeps as text. An apostrophe goes before what it could take for a
/// formula, a number or a truth value, and before an apostrophe, so that `'007` is not `007`.
fn as_text(text: &str) -> String {
    let is_truth_value = ["true", "false"].contains(&text.to_lowercase().as_str());
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    // The one letter that a number can have is the e of its exponent.
    let is_numeric = !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c))
        && text.contains(|c: char| c.is_ascii_digit());
    let needs_guard = is_truth_value || is_formula || is_numeric || text.starts_with('\'');
    let guard = if needs_guard { "'" } else { "" };
    format!("\"{guard}{}\"", printable(text).replace('"', "\"\""))
}
