//! Takes the walls in random order, and opens each that parts two rooms not yet joined.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::{Room, RoomMap};
use grid_core::{Direction, Size};
use std::hint::select_unpredictable;

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let mut walls = Vec::with_capacity(2 * plan.size().area());
    for room in Room::all(plan.size()) {
        let inner = plan.inner_sides(room);
        for side in [Direction::Right, Direction::Down] {
            if inner.contains(side) {
                walls.push((room, side));
            }
        }
    }
    // Shuffled ahead of the joining, whose mispredicted branches would hold up every draw.
    for last in (0..walls.len()).rev() {
        walls.swap(dice.index(last + 1), last);
    }
    let mut regions = Regions::new(plan.size());
    for &(room, side) in walls.iter().rev() {
        if regions.join(room, room.neighbour(side)) {
            plan.open(room, side);
        }
    }
}

/// Which rooms are joined: a union-find with union by rank. A root is its own parent.
struct Regions {
    parent: RoomMap<Room>,
    rank: RoomMap<u8>,
}

impl Regions {
    fn new(size: Size) -> Self {
        let mut parent = RoomMap::filled(Room::default());
        Room::all(size).for_each(|room| parent[room] = room);
        Self { parent, rank: RoomMap::filled(0) }
    }

    fn root(&mut self, room: Room) -> Room {
        // Three steps nearly always reach the root, and cost less than asking after each.
        let mut root = self.parent[self.parent[self.parent[room]]];
        while self.parent[root] != root {
            root = self.parent[root];
        }
        self.parent[room] = root;
        root
    }

    /// Joins the regions of two rooms, and tells whether they were apart.
    fn join(&mut self, a: Room, b: Room) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (low, high) = select_unpredictable(self.rank[a] < self.rank[b], (a, b), (b, a));
            self.parent[low] = high;
            self.rank[high] = self.rank[high].max(self.rank[low] + 1);
        }
        a != b
    }
}
