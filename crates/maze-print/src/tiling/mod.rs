//! The four grids: which rooms touch, and where their centres and corners lie.
//!
//! Lengths are in rooms, with `y` running down. One unit is the distance between opposite walls of
//! a square or a hexagon, the side of a triangle, or the depth of a ring.

mod hex;
mod round;
mod search;
mod square;
mod triangle;

pub use hex::Hex;
pub use round::Round;
pub use search::shortest_way;
pub use triangle::Triangle;

use laberinto::tiling::{Room, Square, Tiling};
use laberinto::{Grid, Position, Side};
use maze_svg::plane::{Bounds, Point};
use maze_svg::Stroke;
use std::sync::Arc;

/// The height of a triangle whose sides are 1, which is √3 / 2.
const TRIANGLE_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// A point where walls can meet. Each tiling counts them in columns and rows of its own.
pub type Corner = Position;

/// What `--grid` chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum GridKind {
    #[default]
    Square,
    Hex,
    Triangle,
    Round,
}

/// The tiling of one maze. It is an enum so that the generators are compiled for each.
#[derive(Clone)]
pub enum AnyTiling {
    Square,
    Hex,
    Triangle,
    Round(Arc<Round>),
}

impl GridKind {
    /// Its tiling, if that is one of rows and columns and so does not depend on a size.
    pub fn in_rows(self) -> Option<AnyTiling> {
        match self {
            Self::Square => Some(AnyTiling::Square),
            Self::Hex => Some(AnyTiling::Hex),
            Self::Triangle => Some(AnyTiling::Triangle),
            Self::Round => None,
        }
    }
}

impl AnyTiling {
    pub fn geometry(&self) -> &dyn Geometry {
        match self {
            Self::Square => &Square,
            Self::Hex => &Hex,
            Self::Triangle => &Triangle,
            Self::Round(round) => round.as_ref(),
        }
    }

    pub fn is_square(&self) -> bool {
        matches!(self, Self::Square)
    }
}

/// What it takes to draw a tiling.
pub trait Geometry: Tiling {
    fn centre(&self, room: Room) -> Point;

    /// The two ends of a side, if the room has that side.
    fn corners(&self, room: Room, side: Side) -> Option<[Corner; 2]>;

    fn point(&self, corner: Corner) -> Point;

    /// The rectangle around a room. In a round maze, it is that around the room's whole ring.
    fn bounds(&self, room: Room) -> Bounds;

    /// The radius of a circle that fits in `room`.
    fn inner_radius(&self, _room: Room) -> f64 {
        0.5
    }

    /// The width of the narrowest place that a route must pass.
    fn narrowest_gap(&self) -> f64;

    /// The points that a route passes, just before and just after the door on `side`.
    fn passage(&self, room: Room, side: Side) -> [Point; 2] {
        [self.centre(room), self.centre(self.neighbour(room, side))]
    }

    /// Draws `stroke` on to a point nearby, the way that the tiling's lines run.
    fn extend(&self, stroke: &mut Stroke, to: Point) {
        stroke.line_to(to);
    }

    /// The point halfway between the two ends of a side that the room has.
    fn middle_of(&self, room: Room, side: Side) -> Point {
        let [a, b] = self.corners(room, side).expect("the room has this side");
        (self.point(a) + self.point(b)) * 0.5
    }
}

/// The rooms for which `shape` is `true`, row by row.
pub fn rooms_of(shape: &Grid<bool>) -> impl Iterator<Item = Room> + '_ {
    Room::all(shape.size()).filter(|&room| is_in(shape, room))
}

pub fn is_in(shape: &Grid<bool>, room: Room) -> bool {
    shape.get(room.position()) == Some(&true)
}

/// Each side of `room`, with the room behind it.
pub fn neighbours(tiling: &dyn Geometry, room: Room) -> impl Iterator<Item = (Side, Room)> + '_ {
    Side::first(tiling.side_count()).map(move |side| (side, tiling.neighbour(room, side)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use laberinto::Size;

    #[test]
    fn neighbours_agree_about_their_side_and_distances_match_the_drawing() {
        let (round, rows) = (Round::new(25), Grid::filled(Size::new(7, 6), true));
        let cases: [(&dyn Geometry, _); 4] =
            [(&Square, &rows), (&Hex, &rows), (&Triangle, &rows), (&round, &round.rooms())];
        for (tiling, shape) in cases {
            let (first, last) = (Room::numbered(0), rooms_of(shape).last().unwrap());
            let unit = |room| {
                let drawn = (tiling.centre(room) - tiling.centre(last)).length();
                f64::from(tiling.squared_distance(room, last)).sqrt() / drawn
            };
            for room in rooms_of(shape) {
                assert!(room == last || (unit(room) / unit(first) - 1.0).abs() < 0.05);
                for (side, next) in neighbours(tiling, room).filter(|pair| is_in(shape, pair.1)) {
                    let back = tiling.side_back(room, side);
                    assert_eq!(tiling.neighbour(next, back), room);
                    let [a, b] = tiling.corners(room, side).unwrap();
                    assert!([[a, b], [b, a]].contains(&tiling.corners(next, back).unwrap()));
                }
            }
        }
    }
}
