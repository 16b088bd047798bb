//! The tiling of the assignment.

use super::{Room, Tiling};
use grid_core::Side;

/// Square rooms in rows and columns.
#[derive(Clone, Copy, Debug)]
pub struct Square;

impl Tiling for Square {
    #[inline]
    fn side_count(&self) -> u8 {
        4
    }

    #[inline]
    fn neighbour(&self, room: Room, side: Side) -> Room {
        room.neighbour(side.direction())
    }

    #[inline]
    fn side_back(&self, _: Room, side: Side) -> Side {
        Side((side.0 + 2) % 4)
    }

    #[inline]
    fn squared_distance(&self, a: Room, b: Room) -> u32 {
        let (a, b) = (a.position(), b.position());
        u32::from(a.x.abs_diff(b.x)).pow(2) + u32::from(a.y.abs_diff(b.y)).pow(2)
    }
}
