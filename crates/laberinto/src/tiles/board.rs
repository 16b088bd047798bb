//! A text of any style, as tiles that are a wall, floor or a letter.

use super::drawing::{self, Scale};
use super::error::{Spot, TilesError};
use super::geometry::{is_post, is_room, outward_side};
use super::sheet::{Kind, Sheet};
use super::signs::{is_end_letter, is_floor, is_wall, FLOOR, WALL};
use super::GivenEnds;
use grid_core::{Grid, Position, Sides, Size};

pub(super) struct Board<'a> {
    pub sheet: &'a Sheet,
    /// Each is [`WALL`], [`FLOOR`], the letter of an end or a score.
    pub tiles: Grid<char>,
    pub scale: Scale,
    /// The sign that the text writes a wall with. A drawing has none.
    pub wall: Option<char>,
}

impl<'a> Board<'a> {
    pub fn new(sheet: &'a Sheet, given: GivenEnds) -> Result<Self, TilesError> {
        let wall = match sheet.kind {
            Kind::Drawing => {
                let (tiles, scale) = drawing::tiles(sheet)?;
                return Ok(Self { sheet, tiles, scale, wall: None });
            }
            Kind::Digits => wall_digit(sheet, given)?,
            Kind::Tiles => wall_sign(sheet.signs.cells()),
        };
        let mut tiles = sheet.signs.clone();
        for (place, &sign) in sheet.signs.size().positions().zip(sheet.signs.cells()) {
            if sign == wall {
                tiles.set(place, WALL);
            } else if is_floor(sign) || (sheet.kind == Kind::Digits && matches!(sign, '0' | '1')) {
                tiles.set(place, FLOOR);
            } else if !(is_end_letter(sign) || wall == WALL && sign.is_ascii_hexdigit()) {
                return Err(sheet.spot(place).error(format!(
                    "{sign:?} is not a tile: use {wall} for every wall, . for floor, and S and E \
                     for the ends, and delete any line that is not part of the maze"
                )));
            }
        }
        Ok(Self { sheet, tiles, scale: Scale::TILES, wall: Some(wall) })
    }

    /// Whether the sign of `tile` could be a score. Only our own style, with `#` for its walls,
    /// has scores.
    pub fn may_be_score(&self, tile: Position) -> bool {
        self.wall == Some(WALL) && self.sign(tile).is_ascii_hexdigit()
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The sign of `tile`. Outside the board it is a wall.
    pub fn sign(&self, tile: Position) -> char {
        self.tiles.get(tile).copied().unwrap_or(WALL)
    }

    /// Where `tile` stands in the text.
    pub fn spot(&self, tile: Position) -> Spot {
        self.sheet.spot(self.scale.place_of(tile))
    }

    /// The error that names the sign of `tile`, and goes on with `cause`.
    pub fn error(&self, tile: Position, cause: &str) -> TilesError {
        self.spot(tile).error(format!("{:?} {cause}", self.sign(tile)))
    }

    pub fn is_in_border(&self, tile: Position) -> bool {
        outward_side(self.size(), tile).is_some()
    }

    /// The tiles of the border that are not walls.
    pub fn gaps(&self) -> impl Iterator<Item = Position> + '_ {
        self.size().positions().filter(|&tile| self.sign(tile) != WALL && self.is_in_border(tile))
    }

    /// The tiles that hold a letter or a digit.
    pub fn letters(&self) -> impl Iterator<Item = Position> + '_ {
        self.size().positions().filter(|&tile| self.sign(tile).is_ascii_alphanumeric())
    }

    pub fn walls_around(&self, tile: Position) -> Sides {
        let walled = Sides::ALL.iter().filter(|&side| self.sign(tile.moved(side, 1)) == WALL);
        walled.fold(Sides::NONE, Sides::with)
    }

    /// Whether a wall with at most two gaps runs around the maze. The right side does not count,
    /// since lines that are cut short spoil it.
    pub fn has_border(&self) -> bool {
        let width = usize::from(self.size().width);
        let is_written = |gap: &Position| {
            let missing = self.sheet.missing_from(self.scale.place_of(*gap).y);
            usize::from(gap.x) + missing.max(1) < width
        };
        self.sign(Position::new(0, 0)) == WALL && self.gaps().filter(is_written).count() <= 2
    }

    /// Says where the tiles first break the pattern of rooms and posts, if they do.
    pub fn check_pattern(&self) -> Result<(), TilesError> {
        let Size { width, height } = self.size();
        if [width, height].iter().any(|&side| side % 2 == 0 || !(5..=511).contains(&side)) {
            return Err(self.spot(Position::new(width - 1, height - 1)).error(format!(
                "there are {height} lines of {width} tiles, but with posts a maze of N rooms a \
                 side has 2N + 1, an odd number from 5 to 511"
            )));
        }
        for tile in self.size().positions() {
            let (is_wall, walls) = (self.sign(tile) == WALL, self.walls_around(tile));
            if is_wall && is_room(tile) && walls != Sides::ALL {
                let cause = "is in the place of a room, which can be solid only with four walls";
                return Err(self.error(tile, cause));
            }
            // A gap where two walls meet would be a way through that no door stands for.
            if !is_wall && is_post(tile) && (self.is_in_border(tile) || walls.count() > 1) {
                let cause = "is where walls meet, so it must be a wall: a door goes beside a room";
                return Err(self.error(tile, cause));
            }
        }
        Ok(())
    }
}

/// The sign for a wall. Beside other walls, `+` marks a route, but without them it is the wall.
fn wall_sign(signs: &[char]) -> char {
    let usual = signs.iter().copied().find(|&sign| is_wall(sign));
    usual.unwrap_or(if signs.contains(&'+') { '+' } else { WALL })
}

/// The digit for a wall: 1, unless the maze has a border of 0 that no given end stands on.
fn wall_digit(sheet: &Sheet, given: GivenEnds) -> Result<char, TilesError> {
    let (signs, size) = (&sheet.signs, sheet.signs.size());
    let is_zero = |place: Position| signs.get(place) == Some(&'0');
    let is_empty = |place: &Position| signs.get(*place) == Some(&' ');
    if let Some(empty) = size.positions().find(is_empty).filter(|_| signs.cells().contains(&'0')) {
        return Err(sheet.spot(empty).error("a tile is missing here: write 0 or 1"));
    }
    let (right, bottom) = (size.width - 1, size.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let border = size.positions().filter(|&place| outward_side(size, place).is_some());
    let has_border_of_zeros = corners.iter().all(|&(x, y)| is_zero(Position::new(x, y)))
        && border.filter(|&place| !is_zero(place)).count() <= 2;
    if !has_border_of_zeros || given.into_iter().flatten().any(is_zero) {
        Ok('1')
    } else if signs.cells().iter().any(|&sign| is_end_letter(sign)) {
        let cause = "the 0s around this maze could be a wall or floor: write its walls as #, and \
                     its floor as .";
        Err(sheet.spot(Position::new(0, 0)).error(cause))
    } else {
        Ok('0')
    }
}
