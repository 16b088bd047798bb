//! The solver's queue.

use crate::room::{Room, RoomMap};

/// A priority queue of rooms whose costs all lie within 31 of the last ones taken.
pub(super) struct Buckets {
    /// The cost of the last rooms taken.
    cost: u32,
    /// Bit `n` tells whether bucket `n` has a room.
    occupied: u32,
    /// The last room pushed for each cost, modulo 32.
    top: [Room; 32],
    /// For each queued room, the one under it in its bucket.
    under: RoomMap<Room>,
}

impl Buckets {
    pub fn new() -> Self {
        Self {
            cost: 0,
            occupied: 0,
            top: [Room::NOWHERE; 32],
            under: RoomMap::filled(Room::default()),
        }
    }

    /// Queues a room that costs `toll` more than the last ones taken.
    #[inline(always)]
    pub fn push(&mut self, room: Room, toll: u8) {
        let bucket = (self.cost + u32::from(toll)) % 32;
        self.under[room] = std::mem::replace(&mut self.top[bucket as usize], room);
        self.occupied |= 1 << bucket;
    }

    /// Empties the cheapest bucket, and gives its first room. The rooms of a bucket do not depend
    /// on each other, so the processor can work on several at once.
    #[inline(always)]
    pub fn take_cheapest(&mut self) -> Option<Room> {
        if self.occupied == 0 {
            return None;
        }
        self.cost += self.occupied.rotate_right(self.cost).trailing_zeros();
        let bucket = self.cost % 32;
        self.occupied &= !(1 << bucket);
        Some(std::mem::replace(&mut self.top[bucket as usize], Room::NOWHERE))
    }

    /// The next room of the bucket that `room` was taken in, or [`Room::NOWHERE`].
    #[inline(always)]
    pub fn after(&self, room: Room) -> Room {
        self.under[room]
    }
}
