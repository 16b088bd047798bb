//! Hexagons with flat tops, in columns. Every odd column stands half a room lower.
//!
//! The sides are numbered clockwise from the top. Corners are counted by the zigzag line between
//! two columns that they lie on, and by half rooms down that line.

use super::{Corner, Geometry, TRIANGLE_HEIGHT};
use laberinto::tiling::{Room, Tiling};
use laberinto::{Position, Side};
use maze_svg::plane::{Bounds, Point};

/// The length of a side. Columns are one and a half of these apart.
const SIDE: f64 = TRIANGLE_HEIGHT / 1.5;

pub struct Hex;

/// How far down the top of `room` is, in half rooms.
#[inline]
fn half_rows(room: Room) -> u16 {
    let Position { x, y } = room.position();
    2 * y + x % 2
}

impl Tiling for Hex {
    #[inline]
    fn side_count(&self) -> u8 {
        6
    }

    #[inline]
    fn neighbour(&self, room: Room, side: Side) -> Room {
        const STEPS: [(i16, i16); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)];
        let (right, down) = STEPS[usize::from(side.0)];
        // From an odd column, the neighbours in other columns are one row further down.
        let odd = (room.position().x % 2) as i16;
        room.moved(right, down + odd * right.abs())
    }

    #[inline]
    fn side_back(&self, _: Room, side: Side) -> Side {
        Side([3, 4, 5, 0, 1, 2][usize::from(side.0)])
    }

    #[inline]
    fn squared_distance(&self, a: Room, b: Room) -> u32 {
        // A column is √3 half rooms wide.
        let columns = u32::from(a.position().x.abs_diff(b.position().x));
        3 * columns.pow(2) + u32::from(half_rows(a).abs_diff(half_rows(b))).pow(2)
    }
}

impl Geometry for Hex {
    fn centre(&self, room: Room) -> Point {
        let x = (1.5 * f64::from(room.position().x) + 1.0) * SIDE;
        Point::new(x, f64::from(half_rows(room) + 1) / 2.0)
    }

    fn corners(&self, room: Room, side: Side) -> Option<[Corner; 2]> {
        const CLOCKWISE: [(u16, u16); 7] = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2), (0, 1), (0, 0)];
        let corner = |(right, down)| Corner::new(room.position().x + right, half_rows(room) + down);
        let side = usize::from(side.0);
        Some([corner(CLOCKWISE[side]), corner(CLOCKWISE[side + 1])])
    }

    fn point(&self, Corner { x, y }: Corner) -> Point {
        let zigzag = if (x + y) % 2 == 0 { 0.5 } else { 0.0 };
        Point::new((1.5 * f64::from(x) + zigzag) * SIDE, f64::from(y) / 2.0)
    }

    fn bounds(&self, room: Room) -> Bounds {
        Bounds::around(self.centre(room), 2.0 * SIDE, 1.0)
    }

    fn narrowest_gap(&self) -> f64 {
        SIDE
    }
}
