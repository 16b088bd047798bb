//! Pixels laid over rows of rooms.
//!
//! Seeds depend on it, so it uses only the arithmetic that every platform rounds alike.

use crate::tiling::{is_in, neighbours, AnyTiling, Geometry};
use laberinto::tiling::Room;
use laberinto::{Grid, Position, Size};
use maze_svg::plane::{Bounds, Point};

/// Where a room is looked at, across and down, as shares of the distance to the next room.
const SAMPLES: [f64; 5] = [-0.4, -0.2, 0.0, 0.2, 0.4];

pub struct Overlay<'a> {
    pub tiling: &'a AnyTiling,
    /// How long a pixel is, in rooms.
    pub pixel: f64,
    /// Where the pixels start, from the top left of the rooms.
    pub offset: Point,
}

/// The distance from one column to the next, and that from one row to the next.
pub fn pitch(tiling: &dyn Geometry) -> Point {
    let first = Room::numbered(0);
    (tiling.centre(first.moved(2, 2)) - tiling.centre(first)) * 0.5
}

impl Overlay<'_> {
    /// For each room within `size`, whether most of the pixels under it are `true`.
    pub fn covered_rooms(&self, pixels: &Grid<bool>, size: Size) -> Grid<bool> {
        let each_room = |test: &dyn Fn(Room) -> bool| Grid::from_fn(size, |at| test(Room::at(at)));
        let covered = each_room(&|room| {
            let dark = self.pixels_under(room).filter(|&at| pixels.get(at) == Some(&true));
            2 * dark.count() > SAMPLES.len().pow(2)
        });
        if !matches!(self.tiling, AnyTiling::Triangle) {
            return covered;
        }
        // Triangles that hang on by one side would give the outline the teeth of a saw.
        each_room(&|room| {
            let beside = neighbours(self.tiling.geometry(), room);
            is_in(&covered, room) && beside.filter(|&(_, next)| is_in(&covered, next)).count() > 1
        })
    }

    /// The pixels that `room` is judged by. Some may be past the right or the bottom edge.
    pub fn pixels_under(&self, room: Room) -> impl Iterator<Item = Position> + '_ {
        let pitch = pitch(self.tiling.geometry());
        let centre = self.tiling.geometry().centre(room) - self.top_left() - self.offset;
        let along = |middle: f64, pitch: f64| {
            let places = SAMPLES.map(|share| (middle + share * pitch) / self.pixel);
            places.into_iter().filter(|&place| place >= 0.0).map(|place| place as u16)
        };
        let columns = along(centre.x, pitch.x);
        along(centre.y, pitch.y)
            .flat_map(move |y| columns.clone().map(move |x| Position::new(x, y)))
    }

    /// Where a rectangle of `pixels` lies among the rooms.
    pub fn place(&self, pixels: Size) -> Bounds {
        let [width, height] = [pixels.width, pixels.height].map(|it| f64::from(it) * self.pixel);
        Bounds::from_corner(self.top_left() + self.offset, width, height)
    }

    fn top_left(&self) -> Point {
        let (tiling, first) = (self.tiling.geometry(), Room::numbered(0));
        // The rooms of a row may stand at two heights, and the row's middle is between them.
        let first_row = (tiling.centre(first).y + tiling.centre(first.moved(1, 0)).y) / 2.0;
        Point::new(tiling.centre(first).x, first_row) - pitch(tiling) * 0.5
    }
}
