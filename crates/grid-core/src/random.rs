//! Bounded random numbers that never change from one platform or release to the next.

/// A number below `bound`, each as likely as any other, made from the random words of `next_word`.
/// A `bound` of 0 gives 0.
///
/// This is Lemire's method: the high half of `word × bound` is the answer, and the few words that
/// would favour some answers are drawn again. Stored seeds depend on exactly which words it takes.
#[inline]
pub fn uniform_below(bound: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(next_word()) * u64::from(bound);
        let low = product as u32;
        // The surplus, 2³² mod bound, is below the bound: the first test nearly always spares the division.
        if low >= bound || Some(low) >= bound.wrapping_neg().checked_rem(bound) {
            return (product >> 32) as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::uniform_below;

    /// Draws below `bound` from a fixed list of words.
    fn draw(bound: u32, words: &[u32]) -> u32 {
        let mut words = words.iter().copied();
        uniform_below(bound, || words.next().unwrap_or(u32::MAX))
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
