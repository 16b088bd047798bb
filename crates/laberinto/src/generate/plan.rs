//! A maze under construction.

use crate::room::{Room, RoomMap};
use grid_core::{Direction, Grid, Sides, Size};

/// The doors opened so far. Both rooms of a door always know of it.
pub(super) struct Plan {
    doors: RoomMap<Sides>,
}

impl Plan {
    /// Rooms with all their walls.
    pub fn new() -> Self {
        Self { doors: RoomMap::filled(Sides::NONE) }
    }

    pub fn doors(&self, room: Room) -> Sides {
        self.doors[room]
    }

    /// Opens a door, and gives the room behind it.
    #[inline]
    pub fn open(&mut self, room: Room, side: Direction) -> Room {
        let next = room.neighbour(side);
        self.doors[room] = self.doors[room].with(side);
        self.doors[next] = self.doors[next].with(side.opposite());
        next
    }

    /// The walls that are left in a maze of `size`.
    pub fn walls(&self, size: Size) -> Grid<Sides> {
        self.doors.to_grid(size, |doors| Sides::ALL.minus(doors))
    }
}
