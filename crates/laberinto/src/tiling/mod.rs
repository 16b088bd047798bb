//! Mazes on any tiling of the plane.
//!
//! The backtracker and the algorithms of Kruskal, Prim and Wilson ask only which rooms touch, and
//! a [`Tiling`] tells them. `laberinto` itself has one tiling, [`Square`]. For another, such as
//! `maze-print`'s hexagons, implement the trait and give an [`Area`] of it to
//! [`Difficulty::choose`](crate::Difficulty::choose).

mod area;
mod square;

pub use crate::room::Room;
pub use area::Area;
pub use square::Square;

use grid_core::Side;

/// Which rooms touch, and how far apart they are.
pub trait Tiling {
    /// The most sides that a room has, which is at most [`Side::MOST`].
    fn side_count(&self) -> u8;

    /// The room behind `side` of `room`. Past the edge of the tiling it is a room of no area.
    fn neighbour(&self, room: Room, side: Side) -> Room;

    /// The side of that neighbour that faces `room`.
    fn side_back(&self, room: Room, side: Side) -> Side;

    /// The square of the distance between two rooms, in any unit. It sorts as the distance does,
    /// and is a whole number so that a seed gives the same maze on every platform.
    fn squared_distance(&self, a: Room, b: Room) -> u32;
}
