//! Rows of triangles that point up and down in turn. The one at the top left points up.
//!
//! Corners are counted by half sides from the left, and by rows from the top.

use super::{Corner, Geometry, TRIANGLE_HEIGHT};
use laberinto::tiling::{Room, Tiling};
use laberinto::{Position, Side};
use maze_svg::plane::{Bounds, Point};

const RIGHT: Side = Side(0);
const LEFT: Side = Side(1);
const BASE: Side = Side(2);

pub struct Triangle;

#[inline]
fn points_up(room: Room) -> bool {
    let Position { x, y } = room.position();
    (x + y) % 2 == 0
}

/// How far down the centre of `room` is, in thirds of a row.
#[inline]
fn third_rows(room: Room) -> u16 {
    3 * room.position().y + 1 + u16::from(points_up(room))
}

impl Tiling for Triangle {
    #[inline]
    fn side_count(&self) -> u8 {
        3
    }

    #[inline]
    fn neighbour(&self, room: Room, side: Side) -> Room {
        const STEPS: [[(i16, i16); 3]; 2] = [[(1, 0), (-1, 0), (0, -1)], [(1, 0), (-1, 0), (0, 1)]];
        let (right, down) = STEPS[usize::from(points_up(room))][usize::from(side.0)];
        room.moved(right, down)
    }

    #[inline]
    fn side_back(&self, _: Room, side: Side) -> Side {
        [LEFT, RIGHT, BASE][usize::from(side.0)]
    }

    #[inline]
    fn squared_distance(&self, a: Room, b: Room) -> u32 {
        // A column is √3 thirds of a row wide.
        let columns = u32::from(a.position().x.abs_diff(b.position().x));
        3 * columns.pow(2) + u32::from(third_rows(a).abs_diff(third_rows(b))).pow(2)
    }
}

impl Geometry for Triangle {
    fn centre(&self, room: Room) -> Point {
        let y = f64::from(third_rows(room)) * TRIANGLE_HEIGHT / 3.0;
        Point::new(f64::from(room.position().x + 1) / 2.0, y)
    }

    fn corners(&self, room: Room, side: Side) -> Option<[Corner; 2]> {
        let Position { x, y } = room.position();
        let (tip, base) = if points_up(room) { (y, y + 1) } else { (y + 1, y) };
        let [tip, left, right] =
            [Corner::new(x + 1, tip), Corner::new(x, base), Corner::new(x + 2, base)];
        Some(match side {
            RIGHT => [tip, right],
            LEFT => [tip, left],
            _ => [left, right],
        })
    }

    fn point(&self, Corner { x, y }: Corner) -> Point {
        Point::new(f64::from(x) / 2.0, f64::from(y) * TRIANGLE_HEIGHT)
    }

    fn bounds(&self, room: Room) -> Bounds {
        let least = self.point(room.position());
        Bounds { least, most: least + Point::new(1.0, TRIANGLE_HEIGHT) }
    }

    fn inner_radius(&self, _: Room) -> f64 {
        TRIANGLE_HEIGHT / 3.0
    }

    fn narrowest_gap(&self) -> f64 {
        TRIANGLE_HEIGHT / 1.5
    }

    /// From door to door a route runs straight along a row, where from centre to centre it would
    /// zigzag.
    fn passage(&self, room: Room, side: Side) -> [Point; 2] {
        [self.middle_of(room, side); 2]
    }
}
