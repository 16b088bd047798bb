//! Random numbers from a seed.

/// The SplitMix64 generator. It gives the same numbers on every system.
pub(super) struct Dice(u64);

impl Dice {
    /// The dice for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number below `bound`, each as likely as any other.
    pub fn below(&mut self, bound: u32) -> u32 {
        grid_core::uniform_below(bound, || (self.next_word() >> 32) as u32)
    }

    /// Steps a counter, and scrambles its bits.
    fn next_word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ (word >> 31)
    }
}
