//! The route through the fewest rooms: a breadth-first search.

use super::Route;
use crate::room::{Room, RoomMap};
use grid_core::{Direction, Grid, Position, Sides};
use std::collections::VecDeque;

/// A route with the fewest rooms between `ends`, if there is any. Of several, it is the cheapest,
/// so that it is a fair rival for the route of least cost.
pub(crate) fn shortest(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    ends: [Position; 2],
) -> Option<Route> {
    let [start, goal] = ends.map(Room::at);
    let inside = RoomMap::inside(walls.size());
    let (walls, scores) = (RoomMap::from_grid(walls, Sides::NONE), RoomMap::from_grid(scores, 0));
    let mut entered_heading = RoomMap::filled(Direction::Right);
    // The doors and the cost of the best way to each room so far. Fewer doors count first.
    let mut best: RoomMap<Option<(u32, u32)>> = RoomMap::filled(None);
    best[start] = Some((0, 0));

    let mut queue = VecDeque::from([start]);
    while let Some(room) = queue.pop_front() {
        if room == goal {
            return Some(Route::traced_back(start, goal, &entered_heading, &scores));
        }
        let (doors, cost) = best[room]?;
        for side in room.sides_where(|next| inside[next]).minus(walls[room]).iter() {
            let next = room.neighbour(side);
            let way = (doors + 1, cost + super::door_cost(scores[room], scores[next]));
            if best[next].is_none() {
                queue.push_back(next);
            }
            if best[next].is_none_or(|known| way < known) {
                best[next] = Some(way);
                entered_heading[next] = side;
            }
        }
    }
    None
}
