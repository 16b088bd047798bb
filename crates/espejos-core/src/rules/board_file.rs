//! A board as text: eight lines of eight characters.

use super::{Board, Cell, Mirror};
use crate::text_file::numbered_lines;
use std::fmt::{self, Write};
use std::str::FromStr;

const SIDE: usize = Cell::SIDE as usize;
const EMPTY: char = '.';

impl FromStr for Board {
    type Err = String;

    /// Reads a board. White space, blank lines, any line ends and a byte-order mark are fine.
    fn from_str(text: &str) -> Result<Self, String> {
        let (mut contents, mut last_line) = (Vec::new(), 1);
        for (line, row) in numbered_lines(text) {
            contents.extend(parse_row(row, line)?);
            if contents.len() > Cell::COUNT {
                return Err(format!("line {line}: a board has {SIDE} rows, and this is one more"));
            }
            last_line = line;
        }
        let rows = contents.len() / SIDE;
        if rows < SIDE {
            return Err(format!(
                "line {last_line}: a board has {SIDE} rows, and the file ends after {rows}"
            ));
        }
        let cells = Cell::all().zip(contents);
        Ok(cells.fold(Self::EMPTY, |board, (cell, content)| board.with(cell, content)))
    }
}

fn parse_row(row: &str, line: usize) -> Result<Vec<Option<Mirror>>, String> {
    let mut contents = Vec::new();
    for (column, found) in (1..).zip(row.chars()).filter(|(_, symbol)| !symbol.is_whitespace()) {
        let mirror = Mirror::from_symbol(found);
        if mirror.is_none() && found != EMPTY {
            return Err(format!(
                r"line {line}, column {column}: {found:?} is not one of . | / - \"
            ));
        }
        contents.push(mirror);
    }
    match contents.len() {
        SIDE => Ok(contents),
        cells => Err(format!("line {line}: a row has {SIDE} cells, and this one has {cells}")),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            f.write_char(self.get(cell).map_or(EMPTY, Mirror::symbol))?;
            if cell.position().x == Cell::SIDE - 1 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::deal;

    #[test]
    fn boards_read_back_as_people_save_them() {
        for seed in 0..50 {
            let board = deal::random(20, seed);
            let text = board.to_string();
            for saved in [
                text.clone(),
                text.trim_end().to_owned(),
                text.replace('\n', "\r\n"),
                text.replace('\n', "\r"),
                text.replace('\n', " \n\n"),
                text.replace('.', " .\t"),
                text.replace('|', "│").replace('-', "─"),
                format!("\u{feff}\n{text}"),
            ] {
                assert_eq!(saved.parse(), Ok(board), "{saved:?}");
            }
        }
    }
}
