//! The random number generator of every maze.

use byteorder::{ByteOrder, LittleEndian};
use grid_core::Dice;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Dice that use the words of ChaCha8, keyed with the seed's eight little-endian bytes and 24 zeros.
pub fn seeded_dice(seed: i64) -> Dice {
    let mut key = [0; 32];
    LittleEndian::write_i64(&mut key, seed);
    let mut generator = ChaCha8Rng::from_seed(key);
    Dice::new(move || generator.next_u32())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start of ChaCha8's key stream for a key of zeros is 3e 00 ef 2f 89 5f 40 d6.
    #[test]
    fn seed_0_gives_the_standard_key_stream() {
        let mut dice = seeded_dice(0);
        assert_eq!([dice.word(), dice.word()], [0x2fef_003e, 0xd640_5f89]);
    }
}
