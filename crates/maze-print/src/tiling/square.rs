//! Where `laberinto`'s squares lie.

use super::{Corner, Geometry};
use laberinto::tiling::{Room, Square};
use laberinto::{Position, Side};
use maze_svg::plane::{Bounds, Point};

impl Geometry for Square {
    fn centre(&self, room: Room) -> Point {
        Point::centre_of(room.position())
    }

    fn corners(&self, room: Room, side: Side) -> Option<[Corner; 2]> {
        const ANTICLOCKWISE: [(u16, u16); 5] = [(1, 1), (1, 0), (0, 0), (0, 1), (1, 1)];
        let Position { x, y } = room.position();
        let corner = |(right, down)| Corner::new(x + right, y + down);
        let side = usize::from(side.0);
        Some([corner(ANTICLOCKWISE[side]), corner(ANTICLOCKWISE[side + 1])])
    }

    fn point(&self, corner: Corner) -> Point {
        Point::new(corner.x.into(), corner.y.into())
    }

    fn bounds(&self, room: Room) -> Bounds {
        Bounds::around(self.centre(room), 1.0, 1.0)
    }

    fn narrowest_gap(&self) -> f64 {
        1.0
    }
}
