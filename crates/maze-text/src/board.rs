//! A rectangle of tiles, each of which knows where it stands in the text.

use crate::error::{Error, Spot};
use crate::signs::is_end_letter;
use grid_core::{Direction, Grid, Position, Size};

/// The most tiles along a side: enough to draw 255 rooms with 8 characters for each.
const MAX_SIDE: usize = 2048;

#[derive(Clone, Copy)]
pub struct Tile {
    pub sign: char,
    pub is_wall: bool,
    pub spot: Spot,
    /// The column and the row by which a user gives this tile as an end.
    pub place: Position,
}

impl Tile {
    pub fn new(sign: char, spot: Spot, walls: &str) -> Self {
        let is_wall = walls.contains(if sign.is_whitespace() { ' ' } else { sign });
        Self { sign, is_wall, spot, place: Position::new(0, 0) }
    }

    pub fn is_blank(&self) -> bool {
        self.sign.is_whitespace()
    }

    /// Whether the line ends before this tile.
    pub fn is_missing(&self) -> bool {
        self.sign == '\n'
    }

    pub fn is_written_blank(&self) -> bool {
        self.is_blank() && !self.is_missing()
    }

    /// The error that names this tile's sign, and goes on with `cause`.
    pub fn error(&self, cause: &str) -> Error {
        self.spot.error(format!("{:?} {cause}", if self.is_blank() { ' ' } else { self.sign }))
    }
}

pub struct Board {
    pub tiles: Grid<Tile>,
    /// A blank line or column that was left out, if any was.
    pub margin: Option<Spot>,
}

impl Board {
    /// The smallest rectangle around what is visible in `rows`, each of which ends in a line end.
    /// A blank row inside it stays if it could be floor.
    pub fn around(rows: &[impl AsRef<[Tile]>]) -> Result<Self, Error> {
        let rows = Vec::from_iter(rows.iter().map(AsRef::as_ref));
        let is_visible = |tile: &Tile| !tile.is_blank();
        let mut kept = Vec::from_iter((0..rows.len()).filter(|&y| rows[y].iter().any(is_visible)));
        let left = rows.iter().filter_map(|row| row.iter().position(is_visible)).min();
        let right = rows.iter().filter_map(|row| row.iter().rposition(is_visible)).max();
        let (left, right) = left.zip(right).ok_or(Spot(1, 1).error("there are no tiles"))?;
        let inside = kept.iter().flat_map(|&y| rows[y].iter().take(right + 1).skip(left));
        let is_double_spaced = kept.windows(2).all(|pair| pair[0] + 1 < pair[1]);
        if !is_double_spaced && !shows_all_floor(inside) {
            kept = (kept[0]..=kept[kept.len() - 1]).collect();
        }
        let (first, sides) = (rows[kept[0]], [right + 1 - left, kept.len()]);
        if sides.iter().any(|side| !(2..=MAX_SIDE).contains(side)) {
            let cause = "a maze has at least 2 lines of 2 tiles, and at most 255 rooms a side";
            return Err(first[0].spot.error(cause));
        }

        let has_right_margin = kept.iter().all(|&y| rows[y].len() > right + 2);
        let margin = (0..rows.len()).find(|y| kept.binary_search(y).is_err()).map(|y| rows[y][0]);
        let margin = margin.or((left > 0).then(|| first[0]));
        let margin = margin.or(has_right_margin.then(|| first[right + 1]));
        let board = Self::from_fn(Size::new(sides[0] as u16, sides[1] as u16), |place| {
            let row = rows[kept[usize::from(place.y)]];
            Ok(Tile { place, ..row[(left + usize::from(place.x)).min(row.len() - 1)] })
        })?;
        Ok(Self { margin: margin.map(|tile| tile.spot), ..board })
    }

    pub fn from_fn(
        size: Size,
        tile: impl FnMut(Position) -> Result<Tile, Error>,
    ) -> Result<Self, Error> {
        let tiles = size.positions().map(tile).collect::<Result<_, _>>()?;
        Ok(Self { tiles: Grid::from_cells(size, tiles).expect("a tile a position"), margin: None })
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The tile at `position`, which must be on the board.
    pub fn at(&self, position: Position) -> &Tile {
        self.tiles.get(position).expect("a position on the board")
    }

    /// Whether there is a wall at `position`. Everything outside the board is one.
    pub fn is_wall(&self, position: Position) -> bool {
        self.tiles.get(position).is_none_or(|tile| tile.is_wall)
    }

    /// The positions of all tiles but the walls.
    pub fn open(&self) -> impl Iterator<Item = Position> + '_ {
        self.size().positions().filter(|&position| !self.is_wall(position))
    }

    pub fn is_on_edge(&self, position: Position) -> bool {
        outward_sides(self.size(), position).next().is_some()
    }

    pub fn gaps(&self) -> impl Iterator<Item = Position> + '_ {
        self.open().filter(|&position| self.is_on_edge(position))
    }

    /// Whether a wall with at most two gaps runs around the maze. That shows which sign is the wall
    /// and where the maze ends, except in a grid so small that it could happen by chance.
    pub fn has_border(&self) -> bool {
        let gaps = self.gaps().filter(|&gap| !self.at(gap).is_missing());
        self.size().width.min(self.size().height) >= 5 && gaps.count() <= 2
    }
}

/// Whether the floor among `tiles` has a visible sign, and is nowhere written as a blank.
pub fn shows_all_floor<'a>(mut tiles: impl Iterator<Item = &'a Tile> + Clone) -> bool {
    let is_floor = |tile: &Tile| !tile.is_wall && !tile.is_blank() && !is_end_letter(tile.sign);
    tiles.clone().any(is_floor) && !tiles.any(Tile::is_written_blank)
}

/// The sides on which `position` touches the outside of a grid of `size`.
pub fn outward_sides(size: Size, position: Position) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&side| size.step(position, side).is_none())
}

/// The greatest common divisor, by Euclid's algorithm.
pub fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
