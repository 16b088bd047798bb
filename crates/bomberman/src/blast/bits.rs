//! Two operations on bits that the standard library lacks.

/// Flips a square of 64×64 bits over its diagonal: it exchanges the top right and bottom left
/// quarters, then does the same inside every quarter, and so on down to single bits.
pub(super) fn transpose(mut block: [u64; 64]) -> [u64; 64] {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        let word = |n: usize| block.get(n).copied().unwrap_or(0);
        block = std::array::from_fn(|n| {
            let (own, facing) = (word(n), word(n ^ half));
            if n & half == 0 {
                (own & low_halves) | ((facing & low_halves) << half)
            } else {
                (own & !low_halves) | ((facing & !low_halves) >> half)
            }
        });
    }
    block
}

/// The place of the highest bit that is set.
#[inline(always)]
pub(super) fn highest_bit(bits: u128) -> u32 {
    bits.checked_ilog2().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::transpose;

    /// Each bit moves from (row, column) to (column, row).
    #[test]
    fn transpose_moves_every_bit_across_the_diagonal() {
        let single =
            |row: usize, column: usize| std::array::from_fn(|n| u64::from(n == row) << column);
        for row in 0..64 {
            for column in 0..64 {
                assert_eq!(transpose(single(row, column)), single(column, row));
            }
        }
    }
}
