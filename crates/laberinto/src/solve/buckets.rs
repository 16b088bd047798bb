//! The solver's queue: a ring of buckets, one for each cost.

use crate::room::{Room, RoomMap};

/// One more than the highest toll, so the queued rooms never have two costs in one bucket.
const BUCKETS: u32 = 32;

/// A priority queue of rooms whose costs all lie within 31 of the last one taken.
pub(super) struct Buckets {
    /// The cost of the last room taken.
    cost: u32,
    /// Bit `n` tells whether bucket `n` has a room.
    occupied: u32,
    /// Each bucket is a stack, kept as a linked list. This is the room on top of each.
    top: [Room; BUCKETS as usize],
    /// For each queued room, the one under it in its bucket, or [`Room::NOWHERE`].
    under: RoomMap<Room>,
}

impl Buckets {
    pub fn new() -> Self {
        let (top, under) = ([Room::NOWHERE; BUCKETS as usize], RoomMap::filled(Room::default()));
        Self { cost: 0, occupied: 0, top, under }
    }

    /// Queues a room that costs `toll` more than the last one taken.
    #[inline(always)]
    pub fn push(&mut self, room: Room, toll: u8) {
        let bucket = (self.cost + u32::from(toll)) % BUCKETS;
        self.under[room] = self.top[bucket as usize];
        self.top[bucket as usize] = room;
        self.occupied |= 1 << bucket;
    }

    /// Takes the cheapest room, and of several the one queued last.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Room> {
        if self.occupied == 0 {
            return None;
        }
        // The empty buckets ahead are the zeros before the next one in the ring of bits.
        self.cost += self.occupied.rotate_right(self.cost).trailing_zeros();
        let bucket = self.cost % BUCKETS;
        let room = self.top[bucket as usize];
        self.top[bucket as usize] = self.under[room];
        if self.under[room] == Room::NOWHERE {
            self.occupied &= !(1 << bucket);
        }
        Some(room)
    }
}
