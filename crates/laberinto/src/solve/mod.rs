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

/// What the search knows of a room, in two bytes.
#[derive(Clone, Copy)]
struct Visit {
    /// What it costs to enter, or 0 once it has been reached. Outside the maze it is 0 too.
    toll: u8,
    /// In the low four bits its walls, and above them the heading that it was entered with.
    walls: u8,
}

fn search(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    [entrance, exit]: [Position; 2],
    toll: impl Fn(u8) -> u8,
) -> Option<Route> {
    let mut visits = RoomMap::filled(Visit { toll: 0, walls: 0 });
    for (row, (walls, scores)) in visits.rows_mut(walls.size()).zip(walls.rows().zip(scores.rows()))
    {
        for (visit, (walls, &score)) in row.iter_mut().zip(walls.iter().zip(scores)) {
            *visit = Visit { toll: toll(score), walls: walls.bits() };
        }
    }
    let (start, goal) = (Room::at(entrance), Room::at(exit));
    let mut queue = Buckets::new();
    visits[start].toll = 0;
    queue.push(start, 1);
    while visits[goal].toll != 0 {
        let mut room = queue.take_cheapest()?;
        while room != Room::NOWHERE {
            let mut ways =
                !visits[room].walls & room.sides_where(|next| visits[next].toll != 0).bits();
            while ways != 0 {
                let heading = ways.trailing_zeros() as usize % 4;
                let next = room.neighbour(Direction::ALL[heading]);
                queue.push(next, std::mem::take(&mut visits[next].toll));
                visits[next].walls |= (heading as u8) << 4;
                ways &= ways - 1;
            }
            room = queue.after(room);
        }
    }
    let came_from = |room: Room| Direction::ALL[usize::from(visits[room].walls >> 4)].opposite();
    let back = std::iter::successors(Some(goal), |&room| {
        (room != start).then(|| room.neighbour(came_from(room)))
    });
    let mut rooms: Vec<Position> = back.map(Room::position).collect();
    rooms.reverse();
    let score_of = |room: Position| scores.get(room).copied().map_or(0, u32::from);
    let score = rooms.windows(2).map(|door| 1 + score_of(door[0]) + score_of(door[1])).sum();
    Some(Route { rooms, score })
}
