//! Seeded boards.

/// A xorshift generator.
pub struct Random(u64);

impl Random {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: u16) -> u16 {
        grid_core::uniform_below(bound.into(), || {
            self.0 ^= self.0.wrapping_shl(13);
            self.0 ^= self.0.wrapping_shr(7);
            self.0 ^= self.0.wrapping_shl(17);
            self.0.wrapping_shr(32) as u32
        }) as u16
    }

    /// One of `items`.
    pub fn pick<T: Copy + Default>(&mut self, items: &[T]) -> T {
        items.get(usize::from(self.below(items.len() as u16))).copied().unwrap_or_default()
    }

    /// A board of cells drawn from `palette`, with a far-reaching bomb whose place is also given.
    pub fn board(&mut self, width: u16, height: u16, palette: &str) -> (String, (u16, u16)) {
        let palette: Vec<&str> = palette.split(' ').collect();
        let start = (self.below(width), self.below(height));
        let mut text = String::new();
        for y in 0..height {
            let row: Vec<&str> = (0..width)
                .map(|x| {
                    if (x, y) == start {
                        self.pick(&["B200", "S200"])
                    } else {
                        self.pick(&palette)
                    }
                })
                .collect();
            text.push_str(&row.join(" "));
            text.push('\n');
        }
        (text, start)
    }
}
