//! Random choices that a seed repeats on every platform and in every release.

use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// ChaCha8, keyed with the seed's eight little-endian bytes, a label, and zeros.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self::labelled(seed, [0, 0])
    }

    /// Dice that have nothing in common with those of the same seed and another label.
    pub fn labelled(seed: u64, label: [u8; 2]) -> Self {
        let mut key = [0; 32];
        key[8..10].copy_from_slice(&label);
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`, which is small and not 0.
    pub fn below(&mut self, bound: usize) -> usize {
        grid_core::uniform_below(bound as u32, || self.0.next_u32()) as usize
    }
}
