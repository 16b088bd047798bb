//! Unbiased random choices that a seed repeats on every platform and in every release.

use super::side_die;
use crate::room::Room;
use crate::tiling::{Area, Side, SideSet, Tiling};
use byteorder::{ByteOrder, LittleEndian};
use grid_core::{uniform_below, Position, Size};
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The 32-bit words of ChaCha8, keyed with the seed's eight little-endian bytes and 24 zeros.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice at the start of the stream of `seed`.
    pub fn new(seed: i64) -> Self {
        let mut key = [0; 32];
        LittleEndian::write_i64(&mut key, seed);
        Self(ChaCha8Rng::from_seed(key))
    }

    #[inline]
    pub(super) fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// An index into a list of `length` items, at most a few for each room.
    #[inline]
    pub(super) fn index(&mut self, length: usize) -> usize {
        uniform_below(length as u32, || self.word()) as usize
    }

    pub(super) fn below(&mut self, bound: u16) -> u16 {
        self.index(bound.into()) as u16
    }

    pub(super) fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// A room of `area`: rooms of the rectangle around it are drawn until one lies inside.
    pub(super) fn room(&mut self, area: &Area<impl Tiling>) -> Room {
        let Size { width, height } = area.size();
        loop {
            let room = Room::at(Position::new(self.below(width), self.below(height)));
            if area.contains(room) {
                return room;
            }
        }
    }

    /// One of `sides`, which must not be empty.
    #[inline]
    pub(super) fn side(&mut self, tiling: &impl Tiling, sides: SideSet) -> Side {
        side_die::side_on_face(sides, self.index(side_die::faces(tiling.side_count())))
    }

    /// Puts `items` in a random order, by the Fisher-Yates shuffle.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (0..items.len()).rev() {
            items.swap(self.index(last + 1), last);
        }
    }

    /// Takes one of `items`, unless there is none.
    #[inline]
    pub(super) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.index(items.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start of ChaCha8's key stream for a key of zeros is 3e 00 ef 2f 89 5f 40 d6.
    #[test]
    fn seed_0_gives_the_standard_key_stream() {
        let mut dice = Dice::new(0);
        assert_eq!([dice.word(), dice.word()], [0x2fef_003e, 0xd640_5f89]);
    }
}
