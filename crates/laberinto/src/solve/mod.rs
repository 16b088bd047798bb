//! The cheapest route: Dijkstra's algorithm, with two simplifications that this puzzle allows.
//!
//! A door costs 1 plus the scores of its two rooms, so a route pays twice for each room that it
//! passes through and once for each end. The ends are the same for every route, so it is enough to
//! charge `1 + 2 × score` for *entering* a room. That toll is the same through every door, so the
//! first neighbour to reach a room is the best one, and no room is ever queued twice.
//!
//! A toll is at most 31, so all queued rooms cost within 31 of the cheapest. A ring of 32 buckets,
//! one for each cost, then replaces the heap.

mod buckets;

use crate::room::{Room, RoomMap};
use buckets::Buckets;
use grid_core::{Direction, Grid, Position, Sides};

/// A way from the entrance to the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    rooms: Vec<Position>,
    score: u32,
}

impl Route {
    /// The rooms in order, both ends included.
    pub fn rooms(&self) -> &[Position] {
        &self.rooms
    }

    /// The total cost of the doors between those rooms.
    pub fn score(&self) -> u32 {
        self.score
    }
}

/// The route with the least score between `ends`, if there is any.
pub(crate) fn cheapest(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    ends: [Position; 2],
) -> Option<Route> {
    search(walls, scores, ends, |score| 1 + 2 * score)
}

/// A route with the fewest rooms between `ends`, if there is any.
pub(crate) fn shortest(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    ends: [Position; 2],
) -> Option<Route> {
    search(walls, scores, ends, |_| 1)
}

/// The route between `ends` that pays least, where `toll` tells what entering a room of some score
/// costs.
fn search(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    ends: [Position; 2],
    toll: impl Fn(u8) -> u8,
) -> Option<Route> {
    let [start, goal] = ends.map(Room::at);
    let mut unreached = RoomMap::inside(walls.size());
    let (walls, scores) = (RoomMap::from_grid(walls, Sides::NONE), RoomMap::from_grid(scores, 0));
    let mut entered_heading = RoomMap::filled(Direction::Right);

    let mut queue = Buckets::new();
    queue.push(start, 0);
    unreached[start] = false;
    while unreached[goal] {
        let room = queue.pop()?;
        let ways_on = room.sides_where(|next| unreached[next]).minus(walls[room]);
        for side in ways_on.iter() {
            let next = room.neighbour(side);
            unreached[next] = false;
            entered_heading[next] = side;
            queue.push(next, toll(scores[next]));
        }
    }

    let mut route = Route { rooms: vec![goal.position()], score: 0 };
    let mut room = goal;
    while room != start {
        let previous = room.neighbour(entered_heading[room].opposite());
        route.score += u32::from(1 + scores[previous] + scores[room]);
        route.rooms.push(previous.position());
        room = previous;
    }
    route.rooms.reverse();
    Some(route)
}
