//! The rooms that a new maze is to fill.

use crate::room::{Room, RoomMap};
use grid_core::{Grid, Sides, Size};
use std::collections::VecDeque;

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
        let Some(first) = self.rooms().next() else { return 0 };
        let mut unseen = self.checklist();
        unseen[first] = false;
        let mut queue = VecDeque::from([(first, 0)]);
        let mut farthest = 0;
        while let Some((room, steps)) = queue.pop_front() {
            farthest = steps;
            for next in room.neighbours() {
                if unseen[next] {
                    unseen[next] = false;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        farthest
    }
}
