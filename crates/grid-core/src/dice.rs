//! Unbiased random choices that a seed repeats on every platform and in every release.
//!
//! Stored seeds depend on exactly which words each choice takes.

use std::time::UNIX_EPOCH;

/// A seed for a user who gave none: nine digits of the clock, which are few enough to copy by hand.
pub fn fresh_seed() -> u32 {
    (UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() % 1_000_000_000) as u32
}

/// Turns the words of a random number generator into choices. Each tool brings its own generator.
pub struct Dice(Box<dyn FnMut() -> u32>);

impl Dice {
    /// Dice that take their words from `next_word`.
    pub fn new(next_word: impl FnMut() -> u32 + 'static) -> Self {
        Self(Box::new(next_word))
    }

    /// 32 random bits.
    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0()
    }

    /// A number below `bound`, each as likely as any other. `bound` must fit in 32 bits, and 0 gives 0.
    ///
    /// This is Lemire's method: the high half of `word × bound` is the answer, and the few words
    /// that would favour some answers are drawn again.
    #[inline]
    pub fn below<T: TryInto<u32> + TryFrom<u32> + Default>(&mut self, bound: T) -> T {
        let bound: u32 = bound.try_into().unwrap_or(u32::MAX);
        loop {
            let product = u64::from(self.word()) * u64::from(bound);
            let low = product as u32;
            // The surplus, 2³² mod bound, is below the bound, so the first test nearly always spares
            // the division.
            if low >= bound || Some(low) >= bound.wrapping_neg().checked_rem(bound) {
                return T::try_from((product >> 32) as u32).unwrap_or_default();
            }
        }
    }

    /// True half of the time.
    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// Puts `items` in a random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (0..items.len()).rev() {
            items.swap(self.below(last + 1), last);
        }
    }

    /// Takes one of `items` out, unless there is none.
    #[inline]
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    /// Draws below `bound` from a fixed list of words.
    fn draw(bound: u32, words: &[u32]) -> u32 {
        let mut words = Vec::from(words).into_iter();
        Dice::new(move || words.next().unwrap_or(u32::MAX)).below(bound)
    }

    /// The words split into equal runs, one for each answer.
    #[test]
    fn scales_words_to_the_bound() {
        assert_eq!(draw(4, &[0]), 0);
        assert_eq!(draw(4, &[0x3fff_ffff]), 0);
        assert_eq!(draw(4, &[0x4000_0000]), 1);
        assert_eq!(draw(4, &[u32::MAX]), 3);
        assert_eq!(draw(0, &[7]), 0);
    }

    /// 2³² mod 3 is 1, so exactly one word must be drawn again.
    #[test]
    fn draws_again_for_the_surplus_word() {
        assert_eq!(draw(3, &[0, 0x8000_0000]), 1);
        assert_eq!(draw(3, &[1, 0x8000_0000]), 0);
        assert_eq!(draw(3, &[0xaaaa_aaab, 1]), 2);
    }
}
