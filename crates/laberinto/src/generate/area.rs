//! The rooms that a new maze is to fill.

use crate::room::{Room, RoomMap};
use grid_core::{Grid, Sides, Size};

/// A whole rectangle, or the rooms of a shape within one.
pub(super) struct Area {
    size: Size,
    inside: RoomMap<bool>,
}

impl Area {
    pub fn rectangle(size: Size) -> Self {
        Self { size, inside: RoomMap::inside(size) }
    }

    pub fn of_shape(shape: &Grid<bool>) -> Self {
        Self { size: shape.size(), inside: RoomMap::from_grid(shape, false) }
    }

    /// The size of the rectangle around the area.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn contains(&self, room: Room) -> bool {
        self.inside[room]
    }

    /// A new map that is `true` for the rooms of the area, for an algorithm to cross them off.
    pub fn checklist(&self) -> RoomMap<bool> {
        self.inside.clone()
    }

    /// The rooms, in file order.
    pub fn rooms(&self) -> impl Iterator<Item = Room> + '_ {
        Room::all(self.size).filter(|&room| self.contains(room))
    }

    /// The sides of `room` that face another room of the area.
    pub fn inner_sides(&self, room: Room) -> Sides {
        room.sides_where(|next| self.contains(next))
    }

    /// How many steps it takes from the first room to the farthest, by a breadth-first search.
    pub fn steps_across(&self) -> usize {
        let mut unseen = self.checklist();
        let mut cross_off = |room: &Room| std::mem::take(&mut unseen[*room]);
        let mut edge: Vec<Room> = self.rooms().take(1).filter(&mut cross_off).collect();
        let mut steps = 0;
        loop {
            edge = edge.into_iter().flat_map(Room::neighbours).filter(&mut cross_off).collect();
            if edge.is_empty() {
                return steps;
            }
            steps += 1;
        }
    }
}
