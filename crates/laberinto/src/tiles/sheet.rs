//! From a text, as an editor saves it, to a rectangle of tiles.

use super::error::{Spot, TilesError};
use super::geometry::WALL;
use grid_core::{Grid, Position, Size};
use std::ops::RangeInclusive;

/// The longest text, in bytes: four times what the largest maze needs.
const MAX_BYTES: usize = 1 << 20;
/// One byte more is enough to refuse any longer input.
pub(crate) const READ_LIMIT: usize = MAX_BYTES + 1;

/// The tiles along a side of 2 to 255 rooms.
const SIDE_LENGTHS: RangeInclusive<usize> = 5..=511;
const SIDE_RULE: &str = "a maze of N rooms a side has 2N + 1, an odd number from 5 to 511";

/// The tiles of a text, and where in it each one stands.
pub(super) struct Sheet {
    pub tiles: Grid<char>,
    /// The line of the text that each row of tiles is in.
    line_numbers: Vec<usize>,
    /// How many spaces stand before every row.
    indent: usize,
}

/// A line of the text, without the space after it.
struct Line {
    number: usize,
    characters: Vec<char>,
}

impl Sheet {
    pub fn read(bytes: &[u8]) -> Result<Self, TilesError> {
        let text = decode(bytes)?;
        let lines = lines_with_tiles(&text);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
            return Err(Spot::START.error("there are no tiles"));
        };
        let indent = lines.iter().filter_map(Line::indent).min().unwrap_or(0);
        lines.iter().try_for_each(|line| line.check_characters(indent))?;

        let width = first.characters.len() - indent;
        if !is_side(width) {
            return Err(first.end().error(format!("the line has {width} tiles, but {SIDE_RULE}")));
        }
        let mut tiles = Vec::new();
        for (row, line) in lines.iter().enumerate().take(*SIDE_LENGTHS.end()) {
            tiles.extend(line.tiles(row, indent, width)?);
        }
        let height = lines.len();
        if !is_side(height) {
            let spot = Spot { line: last.number, column: 1 };
            return Err(spot.error(format!("there are {height} lines of tiles, but {SIDE_RULE}")));
        }
        let tiles = Grid::from_cells(Size::new(width as u16, height as u16), tiles);
        let line_numbers = lines.iter().map(|line| line.number).collect();
        Ok(Self { tiles: tiles.expect("every row has the width"), line_numbers, indent })
    }

    /// Where `tile` stands in the text.
    pub fn spot(&self, tile: Position) -> Spot {
        let line = self.line_numbers[usize::from(tile.y)];
        Spot { line, column: self.indent + usize::from(tile.x) + 1 }
    }
}

fn is_side(tiles: usize) -> bool {
    SIDE_LENGTHS.contains(&tiles) && tiles % 2 == 1
}

/// The text, with a line feed for every kind of line end and a plain space for a no-break one.
fn decode(bytes: &[u8]) -> Result<String, TilesError> {
    if bytes.len() > MAX_BYTES {
        return Err(Spot::START.error("the text is longer than the limit of 1 MiB"));
    }
    if bytes.starts_with(b"MAZE") {
        return Err(Spot::START.error("this is a .mze file, not a text of tiles"));
    }
    let text = String::from_utf8_lossy(bytes);
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " "))
}

/// The lines that are not blank. A row of rooms with a door at each end and no wall can be all
/// spaces, so such a line is kept where it is as long as the first.
fn lines_with_tiles(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in (1..).zip(text.trim_end().lines()) {
        let characters: Vec<char> = line.trim_end().chars().collect();
        let is_corridor = lines.len() % 2 == 1 && line.len() == lines[0].characters.len();
        if !characters.is_empty() || is_corridor {
            lines.push(Line { number, characters });
        }
    }
    lines
}

impl Line {
    fn indent(&self) -> Option<usize> {
        self.characters.iter().position(|character| !character.is_whitespace())
    }

    fn end(&self) -> Spot {
        Spot { line: self.number, column: self.characters.len() }
    }

    fn check_characters(&self, indent: usize) -> Result<(), TilesError> {
        let is_tile = |tile: char| tile.is_ascii_hexdigit() || "#. +Ss".contains(tile);
        let mut columns = (1..).zip(&self.characters).skip(indent);
        let Some((column, &found)) = columns.find(|(_, &tile)| !is_tile(tile)) else {
            return Ok(());
        };
        Err(Spot { line: self.number, column }.error(match found {
            '\0' | char::REPLACEMENT_CHARACTER => {
                "this is not UTF-8 text: if it is UTF-16, save it again as UTF-8".to_owned()
            }
            _ => format!(
                "{found:?} is not a tile: use # for a wall, . or a space or + for floor, 0 to f for \
                 a room's score, and S and E for the outer doors"
            ),
        }))
    }

    /// The `width` tiles of this line, which is number `row` of the sheet.
    fn tiles(&self, row: usize, indent: usize, width: usize) -> Result<Vec<char>, TilesError> {
        let mut tiles = self.characters.get(indent..).unwrap_or_default().to_vec();
        // An editor cuts the spaces off a row of rooms whose last has its door on the right. What
        // is left cannot end with a wall in a room's place, as a row that lost a tile does.
        let ends_in_walled_room = tiles.len() % 2 == 0 && tiles.last() == Some(&WALL);
        if row % 2 == 1 && tiles.len() < width && !ends_in_walled_room {
            tiles.resize(width, ' ');
        }
        if tiles.len() != width {
            let spot = Spot { line: self.number, column: indent + tiles.len().min(width) + 1 };
            let length = tiles.len();
            return Err(
                spot.error(format!("the line has {length} tiles, but the first has {width}"))
            );
        }
        Ok(tiles)
    }
}
