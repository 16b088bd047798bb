//! The cheapest route: Dijkstra's algorithm, with two simplifications that this puzzle allows.
//!
//! A door costs 1 plus the scores of its two rooms, so a route pays twice for each room that it
//! passes through and once for each end. The ends are the same for every route, so it is enough to
//! charge `1 + 2 × score` for *entering* a room. That toll is the same through every door, so the
//! first neighbour to reach a room is the best one, and no room is ever queued twice.
//!
//! A toll is at most 31, so all queued rooms cost within 31 of the cheapest. A ring of 32 buckets,
//! one for each cost, then replaces the heap.

use crate::room::{Room, RoomMap};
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
    /// In the low four bits, the doors still to try. Above them, the heading it was entered with.
    doors: u8,
}

fn search(
    walls: &Grid<Sides>,
    scores: &Grid<u8>,
    [entrance, exit]: [Position; 2],
    toll: impl Fn(u8) -> u8,
) -> Option<Route> {
    let mut visits = RoomMap::filled(Visit { toll: 0, doors: 0 });
    for (row, (walls, scores)) in visits.rows_mut(walls.size()).zip(walls.rows().zip(scores.rows()))
    {
        for (visit, (walls, &score)) in row.iter_mut().zip(walls.iter().zip(scores)) {
            *visit = Visit { toll: toll(score), doors: !walls.bits() & Sides::ALL.bits() };
        }
    }
    let (start, goal) = (Room::at(entrance), Room::at(exit));
    let mut queue = Buckets::new();
    let mut room = start;
    visits[start].toll = 0;
    while room != goal {
        let mut ways = visits[room].doors & room.sides_where(|next| visits[next].toll != 0).bits();
        while ways != 0 {
            let heading = ways.trailing_zeros() as usize % 4;
            let next = room.neighbour(Direction::ALL[heading]);
            queue.push(next, std::mem::take(&mut visits[next].toll));
            visits[next].doors |= (heading as u8) << 4;
            ways &= ways - 1;
        }
        room = queue.pop()?;
    }
    let came_from = |room: Room| Direction::ALL[usize::from(visits[room].doors >> 4)].opposite();
    let back = std::iter::successors(Some(goal), |&room| {
        (room != start).then(|| room.neighbour(came_from(room)))
    });
    let mut rooms: Vec<Position> = back.map(Room::position).collect();
    rooms.reverse();
    let score_of = |room: Position| scores.get(room).copied().map_or(0, u32::from);
    let score = rooms.windows(2).map(|door| 1 + score_of(door[0]) + score_of(door[1])).sum();
    Some(Route { rooms, score })
}

/// A priority queue of rooms whose costs all lie within 31 of the last one popped.
struct Buckets {
    /// The cost of the last room popped.
    cost: u32,
    /// Bit `n` tells whether bucket `n` has a room.
    occupied: u32,
    /// The last room pushed for each cost, modulo 32.
    top: [Room; 32],
    /// For each queued room, the one under it in its bucket.
    under: RoomMap<Room>,
}

impl Buckets {
    fn new() -> Self {
        Self {
            cost: 0,
            occupied: 0,
            top: [Room::NOWHERE; 32],
            under: RoomMap::filled(Room::NOWHERE),
        }
    }

    /// Queues a room that costs `toll` more than the last one popped.
    #[inline(always)]
    fn push(&mut self, room: Room, toll: u8) {
        let bucket = (self.cost + u32::from(toll)) % 32;
        self.under[room] = std::mem::replace(&mut self.top[bucket as usize], room);
        self.occupied |= 1 << bucket;
    }

    /// Takes a room of the least cost.
    #[inline(always)]
    fn pop(&mut self) -> Option<Room> {
        if self.occupied == 0 {
            return None;
        }
        self.cost += self.occupied.rotate_right(self.cost).trailing_zeros();
        let bucket = self.cost % 32;
        let room = self.top[bucket as usize];
        self.top[bucket as usize] = self.under[room];
        self.occupied ^= u32::from(self.under[room] == Room::NOWHERE) << bucket;
        Some(room)
    }
}
