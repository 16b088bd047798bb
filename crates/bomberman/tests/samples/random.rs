//! Seeded choices.

/// Dice that use a xorshift generator.
pub struct Random(grid_core::Dice);

impl Random {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        let mut state = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(grid_core::Dice::new(move || {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            (state >> 32) as u32
        }))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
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
