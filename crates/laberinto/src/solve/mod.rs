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
mod shortest;

pub(crate) use shortest::shortest;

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

    /// The route to `goal`, found by going back through the door that each room was entered by.
    fn traced_back(
        start: Room,
        goal: Room,
        entered_heading: &RoomMap<Direction>,
        scores: &RoomMap<u8>,
    ) -> Self {
        let mut route = Self { rooms: vec![goal.position()], score: 0 };
        let mut room = goal;
        while room != start {
            let previous = room.neighbour(entered_heading[room].opposite());
            route.score += door_cost(scores[previous], scores[room]);
            route.rooms.push(previous.position());
            room = previous;
        }
        route.rooms.reverse();
        route
    }
}

/// What the door between two rooms with these scores costs.
pub(crate) fn door_cost(score: u8, other_score: u8) -> u32 {
    u32::from(1 + score + other_score)
}

/// The route with the least score between `ends`, if there is any.
pub(crate) fn cheapest(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    ends: [Position; 2],
) -> Option<Route> {
    search(walls, scores, ends[0], Some(ends[1]), |_, _, _| ())
}

/// The least cost of each room from `start`, or `None` for a room that cannot be reached.
pub(crate) fn least_costs(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    start: Position,
) -> Grid<Option<u32>> {
    let mut costs = RoomMap::filled(None);
    costs[Room::at(start)] = Some(0);
    search(walls, scores, start, None, |room, next, door| {
        costs[next] = costs[room].map(|cost| cost + door);
    });
    costs.to_grid(walls.size(), |cost| cost)
}

/// Spreads from `start`, cheapest room first, until it has the route to the `goal` or runs out of
/// rooms. It calls `pass` with the two rooms and the cost of each door that is the best way into
/// a room.
fn search(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    start: Position,
    goal: Option<Position>,
    mut pass: impl FnMut(Room, Room, u32),
) -> Option<Route> {
    let (start, goal) = (Room::at(start), goal.map(Room::at));
    let mut unreached = RoomMap::inside(walls.size());
    let (walls, scores) = (RoomMap::from_grid(walls, Sides::NONE), RoomMap::from_grid(scores, 0));
    let mut entered_heading = RoomMap::filled(Direction::Right);

    let mut queue = Buckets::new();
    queue.push(start, 0);
    unreached[start] = false;
    while goal.is_none_or(|goal| unreached[goal]) {
        let room = queue.pop()?;
        let ways_on = room.sides_where(|next| unreached[next]).minus(walls[room]);
        for side in ways_on.iter() {
            let next = room.neighbour(side);
            unreached[next] = false;
            entered_heading[next] = side;
            pass(room, next, door_cost(scores[room], scores[next]));
            queue.push(next, 1 + 2 * scores[next]);
        }
    }
    Some(Route::traced_back(start, goal?, &entered_heading, &scores))
}
