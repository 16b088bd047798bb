//! Joins the pieces of a shape by bridges that are one room wide, and short.

use super::pieces::{flood, Cells};
use crate::tiling::{is_in, rooms_of, shortest_way, Geometry};
use laberinto::tiling::Room;
use laberinto::Grid;

/// Grows one piece, each time by a bridge to the nearest other. Letters stay easiest to read when
/// they are joined by level bridges at their feet, so of equally short ones it takes such a bridge.
pub fn join_pieces(tiling: &dyn Geometry, shape: &Grid<bool>) -> Grid<bool> {
    let (mut apart, mut joined) = (shape.clone(), Grid::filled(shape.size(), false));
    let mut bridge: Vec<_> = rooms_of(shape).take(1).collect();
    while let Some(far_end) = bridge.last() {
        flood(&mut apart, Cells::Rooms(tiling), far_end.position(), |room| joined.set(room, true));
        bridge.iter().for_each(|room| joined.set(room.position(), true));
        let mut starts: Vec<_> = rooms_of(&joined).collect();
        starts.reverse();
        let shortest = |must_be_level: bool| {
            let can_pass = |a: Room, _, b: Room| !must_be_level || a.position().y == b.position().y;
            shortest_way(tiling, shape.size(), starts.clone(), can_pass, |at| is_in(&apart, at))
        };
        bridge =
            [true, false].into_iter().filter_map(shortest).min_by_key(Vec::len).unwrap_or_default();
    }
    joined
}
