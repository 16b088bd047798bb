//! A maze under construction.

use crate::room::{Room, RoomMap};
use grid_core::{Direction, Grid, Sides, Size};

/// The doors opened so far. Both rooms of a door always know of it.
pub(super) struct Plan {
    size: Size,
    doors: RoomMap<Sides>,
}

impl Plan {
    /// Rooms with all their walls.
    pub fn new(size: Size) -> Self {
        Self { size, doors: RoomMap::filled(Sides::NONE) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn doors(&self) -> &RoomMap<Sides> {
        &self.doors
    }

    /// The sides of `room` that face another room.
    #[inline]
    pub fn inner_sides(&self, room: Room) -> Sides {
        room.sides_where(|next| self.size.contains(next.position()))
    }

    /// Opens a door, and gives the room behind it.
    #[inline]
    pub fn open(&mut self, room: Room, side: Direction) -> Room {
        let next = room.neighbour(side);
        self.doors[room] = self.doors[room].with(side);
        self.doors[next] = self.doors[next].with(side.opposite());
        next
    }

    /// The walls that are left.
    pub fn walls(&self) -> Grid<Sides> {
        let mut walls = Vec::with_capacity(self.size.area());
        for row in self.doors.rows(self.size) {
            walls.extend(row.iter().map(|doors| Sides::from_bits(!doors.bits())));
        }
        Grid::from_cells(self.size, walls).expect("the rows cover the size")
    }
}
