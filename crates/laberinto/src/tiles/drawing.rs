//! From a drawing in lines to tiles with posts.

use super::error::TilesError;
use super::geometry::{is_post, is_room};
use super::sheet::Sheet;
use super::signs::{self, is_box, is_horizontal, is_stroke, is_vertical, FLOOR, WALL};
use grid_core::{Direction, Grid, Position, Size};
use std::ops::Range;

/// What other tools draw a route with, beside the signs for floor.
const ROUTE_SIGNS: &str = "*oxX^v<>";

/// How the tiles of a board lie among the signs of its sheet.
#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// The posts are this many columns and lines apart.
    Pitch(Size),
    /// A line holds a row of rooms and the walls under them, as in `|_ _|`.
    Underscores,
}

impl Scale {
    /// One sign for each tile.
    pub const TILES: Self = Self::Pitch(Size::new(2, 2));

    /// The place of the sign in the middle of `tile`.
    pub fn place_of(self, tile: Position) -> Position {
        let middle = |tile: u16, pitch: u16| tile / 2 * pitch + tile % 2 * (pitch / 2);
        match self {
            Self::Pitch(pitch) => {
                Position::new(middle(tile.x, pitch.width), middle(tile.y, pitch.height))
            }
            Self::Underscores => Position::new(tile.x, tile.y.div_ceil(2)),
        }
    }

    /// The tile that the sign at `place` belongs to.
    pub fn tile_at(self, place: Position) -> Position {
        let tile = |sign: u16, pitch: u16| sign / pitch * 2 + u16::from(sign % pitch != 0);
        match self {
            Self::Pitch(pitch) => {
                Position::new(tile(place.x, pitch.width), tile(place.y, pitch.height))
            }
            Self::Underscores => Position::new(place.x, (2 * place.y).saturating_sub(1)),
        }
    }
}

pub(super) fn tiles(sheet: &Sheet) -> Result<(Grid<char>, Scale), TilesError> {
    let size = sheet.signs.size();
    refuse_words(sheet)?;
    if sheet.signs.cells().contains(&'_') {
        return Ok((tiles_of_underscores(sheet)?, Scale::Underscores));
    }
    let pitch = pitch(sheet)?;
    let last = Scale::Pitch(pitch).tile_at(Position::new(size.width - 1, size.height - 1));
    let mut tiles = Grid::filled(Size::new(last.x + 1, last.y + 1), WALL);
    for tile in tiles.size().positions().filter(|&tile| !is_post(tile)) {
        tiles.set(tile, read_tile(sheet, tile, pitch)?);
    }
    Ok((tiles, Scale::Pitch(pitch)))
}

/// Names a title or a caption, which would otherwise seem to put the posts out of line.
fn refuse_words(sheet: &Sheet) -> Result<(), TilesError> {
    let is_word = |row: &[char]| {
        !row.iter().any(|&sign| is_stroke(sign))
            && row.windows(3).any(|signs| signs.iter().all(|sign| sign.is_alphanumeric()))
    };
    match (0..).zip(sheet.signs.rows()).find(|(_, row)| is_word(row)) {
        Some((y, _)) => Err(sheet
            .spot(Position::new(0, y))
            .error("this line is not part of the maze: delete it")),
        None => Ok(()),
    }
}

/// The distance between posts. Every post and every wall lies at a multiple of it, so it is the
/// greatest common divisor of their places.
fn pitch(sheet: &Sheet) -> Result<Size, TilesError> {
    let (signs, size) = (&sheet.signs, sheet.signs.size());
    let (mut across, mut down) = (0, 0);
    for (place, &sign) in size.positions().zip(signs.cells()) {
        let ends_a_wall = [Direction::Left, Direction::Right]
            .iter()
            .any(|&side| signs.get(place.moved(side, 1)).is_some_and(|&next| is_horizontal(next)));
        let is_post = !is_horizontal(sign)
            && sign != ' '
            && !signs::is_end_letter(sign)
            && (ends_a_wall || (is_box(sign) && !is_vertical(sign)));
        if is_post || is_vertical(sign) || place.x == size.width - 1 && sign != ' ' {
            across = gcd(across, place.x);
        }
        let is_left_post = place.x == 0 && sign == signs.cells()[0] && sign != ' ';
        if is_post || is_left_post || is_horizontal(sign) || place.y == size.height - 1 {
            down = gcd(down, place.y);
        }
        if across == 1 || down == 1 {
            return Err(sheet.spot(place).error(format!(
                "{sign:?} is out of line: the posts of a drawing must be evenly spaced, with rooms \
                 between them"
            )));
        }
    }
    // Box characters show no post along a straight wall, so we take their usual room where it fits.
    if signs.cells().iter().any(|&sign| is_box(sign)) && across % 4 == 0 && down % 2 == 0 {
        return Ok(Size::new(4, 2));
    }
    Ok(Size::new(across.max(2), down.max(2)))
}

fn gcd(mut a: u16, mut b: u16) -> u16 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// The columns, or the lines, that a tile covers.
fn span(tile: u16, pitch: u16) -> Range<u16> {
    let post = tile / 2 * pitch;
    if tile % 2 == 0 {
        post..post + 1
    } else {
        post + 1..post + pitch
    }
}

/// The wall, the floor or the letter that is drawn in the place of `tile`.
fn read_tile(sheet: &Sheet, tile: Position, pitch: Size) -> Result<char, TilesError> {
    let columns = |y| span(tile.x, pitch.width).map(move |x| Position::new(x, y));
    let places = span(tile.y, pitch.height).flat_map(columns);
    let signs = places.map(|place| (place, sheet.signs.get(place).copied().unwrap_or(' ')));
    if !is_room(tile) && signs.clone().all(|(_, sign)| is_stroke(sign)) {
        return Ok(WALL);
    }
    let mut letter = None;
    for (place, sign) in signs {
        if signs::is_end_letter(sign) && letter.is_none() {
            letter = Some(sign);
        } else if !signs::is_floor(sign) && !ROUTE_SIGNS.contains(sign) {
            return Err(sheet.spot(place).error(format!(
                "{sign:?} cannot stand here: a wall is a whole line from post to post, and a room \
                 or a door holds at most the letter of an end"
            )));
        }
    }
    Ok(letter.unwrap_or(FLOOR))
}

fn tiles_of_underscores(sheet: &Sheet) -> Result<Grid<char>, TilesError> {
    let size = sheet.signs.size();
    let mut tiles = Grid::filled(Size::new(size.width, 2 * size.height - 1), WALL);
    for (place, &sign) in size.positions().zip(sheet.signs.cells()) {
        let is_between_rooms = place.x % 2 == 0;
        let allowed = if is_between_rooms { "_ .|" } else { "_ ." };
        if !allowed.contains(sign) {
            return Err(sheet.spot(place).error(format!(
                "{sign:?} cannot stand here: a drawing with _ has only _, spaces, and | in every \
                 second column, and its ends are gaps or --start X,Y --goal X,Y"
            )));
        }
        if place.y > 0 && sign != '|' {
            tiles.set(Scale::Underscores.tile_at(place), FLOOR);
        }
        if !is_between_rooms && sign != '_' {
            tiles.set(Position::new(place.x, 2 * place.y), FLOOR);
        }
    }
    Ok(tiles)
}
