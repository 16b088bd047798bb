//! Takes the walls in random order, and opens each that parts two rooms not yet joined.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::{Room, RoomMap};
use grid_core::Direction;

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let mut walls = Vec::with_capacity(2 * plan.size().area());
    for room in Room::all(plan.size()) {
        let inner = plan.inner_sides(room);
        let sides = [Direction::Right, Direction::Down].into_iter().filter(|&s| inner.contains(s));
        walls.extend(sides.map(|side| (room, side)));
    }
    let mut regions = Regions::new();
    while let Some((room, side)) = dice.take(&mut walls) {
        if regions.join(room, room.neighbour(side)) {
            plan.open(room, side);
        }
    }
}

/// Which rooms are joined: a union-find with path halving and union by rank.
struct Regions {
    parent: RoomMap<Room>,
    rank: RoomMap<u8>,
}

impl Regions {
    fn new() -> Self {
        Self { parent: RoomMap::filled(Room::NOWHERE), rank: RoomMap::filled(0) }
    }

    fn root(&mut self, mut room: Room) -> Room {
        while self.parent[room] != Room::NOWHERE {
            let grandparent = self.parent[self.parent[room]];
            if grandparent != Room::NOWHERE {
                self.parent[room] = grandparent;
            }
            room = self.parent[room];
        }
        room
    }

    /// Joins the regions of two rooms, and tells whether they were apart.
    fn join(&mut self, a: Room, b: Room) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (low, high) = if self.rank[a] < self.rank[b] { (a, b) } else { (b, a) };
            self.parent[low] = high;
            self.rank[high] = self.rank[high].max(self.rank[low] + 1);
        }
        a != b
    }
}
