//! Seeded choices.

/// A xorshift generator.
pub struct Random(u64);

impl Random {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        grid_core::uniform_below(bound as u32, || {
            self.0 ^= self.0 << 13;
            self.0 ^= self.0 >> 7;
            self.0 ^= self.0 << 17;
            (self.0 >> 32) as u32
        }) as usize
    }

    /// One of `items`.
    pub fn pick<T: Copy + Default>(&mut self, items: &[T]) -> T {
        items.get(self.below(items.len())).copied().unwrap_or_default()
    }

    /// The text of a board, given a way to choose the cell at each column and row.
    pub fn board(
        &mut self,
        (width, height): (usize, usize),
        cell: impl Fn(usize, usize, &mut Self) -> String,
    ) -> String {
        let mut row = |y| (0..width).map(|x| cell(x, y, self)).collect::<Vec<_>>().join(" ");
        (0..height).map(|y| row(y) + "\n").collect()
    }
}
