//! The random number generator of every board.

use grid_core::Dice;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Dice that use the words of ChaCha8, keyed with the seed's eight little-endian bytes, the label, and
/// zeros. They have nothing in common with the dice of the same seed and another label.
pub fn seeded_dice(seed: u64, label: [u8; 2]) -> Dice {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..10].copy_from_slice(&label);
    let mut generator = ChaCha8Rng::from_seed(key);
    Dice::new(move || generator.next_u32())
}
