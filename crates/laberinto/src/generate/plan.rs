//! A maze under construction.

use crate::room::{Room, RoomMap};
use crate::tiling::{Square, Tiling};
use grid_core::{Direction, Side, Sides};

/// The doors opened so far. Both rooms of a door always know of it.
pub(super) struct Plan {
    doors: RoomMap<Sides>,
}

impl Plan {
    /// Rooms with all their walls.
    pub fn new() -> Self {
        Self { doors: RoomMap::filled(Sides::NONE) }
    }

    #[inline]
    pub fn doors(&self) -> &RoomMap<Sides> {
        &self.doors
    }

    /// Opens a door, and gives the room behind it.
    #[inline]
    pub fn open(&mut self, tiling: &impl Tiling, room: Room, side: Side) -> Room {
        let next = tiling.neighbour(room, side);
        self.doors[room] = self.doors[room].with(side);
        self.doors[next] = self.doors[next].with(tiling.side_back(room, side));
        next
    }

    /// Opens a door of a square room.
    pub fn open_towards(&mut self, room: Room, direction: Direction) {
        self.open(&Square, room, direction.into());
    }
}
