//! From one line of the text to a sign for each of its tiles.

use super::error::{Spot, TilesError};
use super::signs::{is_floor, is_wall};

/// What a program's list or a spreadsheet puts around its values.
const WRAPPERS: [char; 7] = ['[', ']', '{', '}', '"', '\'', ';'];

/// What stands between the tiles of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Nothing,
    /// Any number of spaces, or none. The floor cannot be a space then.
    Spaces,
    Character(char),
}

/// A tile's character, and its column in the text.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub sign: char,
    pub column: usize,
}

pub(super) struct Row {
    pub line: usize,
    /// The tiles, with any spaces at the end of the line.
    pub cells: Vec<Cell>,
}

impl Row {
    /// The rows in one line. There are several only in a list of lists, such as `[[0,1],[0,0]]`.
    pub fn all_in(line: usize, text: &str, separator: Separator) -> Vec<Result<Self, TilesError>> {
        let cells = (1..).zip(text.chars()).map(|(column, sign)| Cell { sign, column });
        let goes_on = |_: &Cell, next: &Cell| {
            separator == Separator::Nothing || !matches!(next.sign, '[' | '{')
        };
        let cells = Vec::from_iter(cells);
        cells.chunk_by(goes_on).map(|cells| Self::read(line, cells, separator)).collect()
    }

    fn read(line: usize, cells: &[Cell], separator: Separator) -> Result<Self, TilesError> {
        let is_value = |cell: &Cell| !cell.sign.is_whitespace() && !WRAPPERS.contains(&cell.sign);
        let cells = match separator {
            Separator::Nothing => cells.iter().map(|&cell| with_plain_space(cell)).collect(),
            Separator::Spaces => cells.iter().copied().filter(is_value).collect(),
            Separator::Character(separator) => {
                let (mut tiles, mut column) = (Vec::new(), cells[0].column);
                for field in cells.split(|cell| cell.sign == separator) {
                    let mut values = field.iter().copied().filter(is_value);
                    tiles.push(values.next().unwrap_or(Cell { sign: ' ', column }));
                    if let Some(Cell { column, .. }) = values.next() {
                        return Err(Spot { line, column }.error(format!(
                            "{separator:?} separates the tiles of this text, so each must be one \
                             character: delete all that is not a tile"
                        )));
                    }
                    column += field.len() + 1;
                }
                tiles
            }
        };
        Ok(Self { line, cells })
    }

    /// The number of spaces before the first other sign, unless the row is blank.
    pub fn indent(&self) -> Option<usize> {
        self.cells.iter().position(|cell| cell.sign != ' ')
    }

    /// The number of tiles, without the spaces at the end.
    pub fn length(&self) -> usize {
        self.cells.iter().rposition(|cell| cell.sign != ' ').map_or(0, |last| last + 1)
    }

    /// Whether every second character is a space, as in `# . #`.
    pub fn is_spaced(&self) -> bool {
        self.cells.iter().skip(1).step_by(2).all(|cell| cell.sign == ' ')
    }

    /// Whether every wall is written twice, which makes the tiles look square.
    pub fn is_doubled(&self) -> bool {
        self.cells.chunks(2).all(|pair| pair.iter().filter(|cell| is_wall(cell.sign)).count() != 1)
    }

    /// Whether the row starts and ends with a wall.
    pub fn is_closed(&self) -> bool {
        let ends = [self.cells.first(), self.cells[..self.length()].last()];
        ends.iter().all(|end| end.is_some_and(|cell| is_wall(cell.sign)))
    }

    /// Makes one tile of every two characters. A letter may be either of them.
    pub fn halve(&mut self) {
        let tile =
            |pair: &[Cell]| *pair.iter().find(|cell| !is_floor(cell.sign)).unwrap_or(&pair[0]);
        self.cells = self.cells.chunks(2).map(tile).collect();
    }

    /// Where tile `x` stands, or would stand if the line were long enough.
    pub fn spot(&self, x: usize) -> Spot {
        let column = match self.cells.get(x) {
            Some(cell) => cell.column,
            None => self.cells.last().map_or(0, |last| last.column) + x + 1 - self.cells.len(),
        };
        Spot { line: self.line, column }
    }
}

fn with_plain_space(cell: Cell) -> Cell {
    Cell { sign: if cell.sign.is_whitespace() { ' ' } else { cell.sign }, ..cell }
}
