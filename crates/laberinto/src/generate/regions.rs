//! Which rooms are joined so far: the union-find that Kruskal's algorithm needs.

use crate::room::{Room, RoomMap};

/// A tree of rooms for each region. The root stands for the region, and is its own parent.
pub(super) struct Regions {
    parent: RoomMap<Room>,
    /// For a root, a bound on the height of its tree.
    rank: RoomMap<u8>,
}

impl Regions {
    /// A region for each of `rooms`.
    pub fn new(rooms: impl Iterator<Item = Room>) -> Self {
        let mut parent = RoomMap::filled(Room::default());
        for room in rooms {
            parent[room] = room;
        }
        Self { parent, rank: RoomMap::filled(0) }
    }

    /// The root of the region of `room`. The path there is halved, so the next search is shorter.
    pub fn find(&mut self, mut room: Room) -> Room {
        while self.parent[room] != room {
            self.parent[room] = self.parent[self.parent[room]];
            room = self.parent[room];
        }
        room
    }

    /// Makes one region of two, given their roots. The lower tree goes under the higher.
    pub fn union(&mut self, a: Room, b: Room) {
        let (lower, higher) = if self.rank[a] < self.rank[b] { (a, b) } else { (b, a) };
        self.parent[lower] = higher;
        if self.rank[lower] == self.rank[higher] {
            self.rank[higher] += 1;
        }
    }
}
