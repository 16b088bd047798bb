//! The rooms that a new maze is to fill.

use super::{Square, Tiling};
use crate::room::{Room, RoomMap};
use grid_core::{Dice, Grid, Position, Sides, Size};

/// Some rooms of a tiling: a whole rectangle of them, or a shape within one.
pub struct Area<'a, T> {
    pub(crate) tiling: &'a T,
    size: Size,
    inside: RoomMap<bool>,
    is_square_rectangle: bool,
}

impl Area<'static, Square> {
    /// A whole rectangle of squares, which is the one area that every algorithm can fill.
    pub fn rectangle(size: Size) -> Self {
        Self { tiling: &Square, size, inside: RoomMap::inside(size), is_square_rectangle: true }
    }
}

impl<'a, T: Tiling> Area<'a, T> {
    /// The rooms for which `shape` is `true`. They must be one piece, of at least two rooms.
    pub fn of_shape(tiling: &'a T, shape: &Grid<bool>) -> Self {
        let inside = RoomMap::from_grid(shape, false);
        Self { tiling, size: shape.size(), inside, is_square_rectangle: false }
    }

    /// The size of the rectangle around the area.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn is_square_rectangle(&self) -> bool {
        self.is_square_rectangle
    }

    pub(crate) fn contains(&self, room: Room) -> bool {
        self.inside[room]
    }

    /// A new map that is `true` for the rooms of the area, for an algorithm to cross them off.
    pub(crate) fn checklist(&self) -> RoomMap<bool> {
        self.inside.clone()
    }

    /// The rooms, in file order.
    pub(crate) fn rooms(&self) -> impl Iterator<Item = Room> + '_ {
        Room::all(self.size).filter(|&room| self.contains(room))
    }

    /// The sides of `room` that face another room of the area.
    pub(crate) fn inner_sides(&self, room: Room) -> Sides {
        self.sides_where(room, |next| self.contains(next))
    }

    /// The sides on which the neighbour of `room` passes `test`.
    #[inline(always)]
    pub(crate) fn sides_where(&self, room: Room, test: impl Fn(Room) -> bool) -> Sides {
        Sides::select(self.tiling.side_count(), |side| test(self.tiling.neighbour(room, side)))
    }

    /// A random room: rooms of the rectangle around the area are drawn until one lies inside.
    pub(crate) fn random_room(&self, dice: &mut Dice) -> Room {
        loop {
            let room =
                Room::at(Position::new(dice.below(self.size.width), dice.below(self.size.height)));
            if self.contains(room) {
                return room;
            }
        }
    }
}
