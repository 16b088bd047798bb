//! A board as text: eight lines of eight characters.

use super::{Board, Cell, Mirror};
use std::fmt::{self, Write};
use std::str::FromStr;

const SIDE: usize = Cell::SIDE as usize;
const EMPTY: char = '.';

/// Why some text is not a board. It displays as the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFileError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Character { column: usize, found: char },
    RowLength(usize),
    TooManyRows,
    TooFewRows(usize),
}

impl FromStr for Board {
    type Err = BoardFileError;

    /// Reads a board. White space, blank lines, any line ends and a byte-order mark are fine.
    fn from_str(text: &str) -> Result<Self, BoardFileError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut contents = Vec::new();
        let mut last_line = 1;
        for (line, row) in
            (1..).zip(text.split(['\n', '\r'])).filter(|(_, row)| !row.trim().is_empty())
        {
            let row = parse_row(row).map_err(|cause| BoardFileError { line, cause })?;
            if contents.len() == Cell::COUNT {
                return Err(BoardFileError { line, cause: Cause::TooManyRows });
            }
            contents.extend(row);
            last_line = line;
        }
        if contents.len() < Cell::COUNT {
            return Err(BoardFileError {
                line: last_line,
                cause: Cause::TooFewRows(contents.len() / SIDE),
            });
        }
        Ok(Cell::all()
            .zip(contents)
            .fold(Self::EMPTY, |board, (cell, content)| board.with(cell, content)))
    }
}

fn parse_row(row: &str) -> Result<[Option<Mirror>; SIDE], Cause> {
    let symbols = (1..).zip(row.chars()).filter(|(_, symbol)| !symbol.is_whitespace());
    let contents = symbols.map(|(column, found)| {
        let mirror = Mirror::from_symbol(found);
        (mirror.is_some() || found == EMPTY)
            .then_some(mirror)
            .ok_or(Cause::Character { column, found })
    });
    contents
        .collect::<Result<Vec<_>, _>>()?
        .try_into()
        .map_err(|row: Vec<_>| Cause::RowLength(row.len()))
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

impl fmt::Display for BoardFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        match self.cause {
            Cause::Character { column, found } => {
                write!(f, r", column {column}: {found:?} is not one of . | / - \")
            }
            Cause::RowLength(cells) => {
                write!(f, ": a row has {SIDE} cells, and this one has {cells}")
            }
            Cause::TooManyRows => write!(f, ": a board has {SIDE} rows, and this is one more"),
            Cause::TooFewRows(rows) => {
                write!(f, ": a board has {SIDE} rows, and the file ends after {rows}")
            }
        }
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
