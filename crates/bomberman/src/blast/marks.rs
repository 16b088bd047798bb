//! A set of cells that is emptied often.

use grid_core::{Position, Size};

/// A bit for each cell, and a list of the words in use, so that emptying the set costs no more
/// than filling it did.
pub(super) struct Marks {
    size: Size,
    words: Vec<u64>,
    used: Vec<u32>,
}

impl Marks {
    /// No marks, on a board of `size`.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; (size.area() / 64).saturating_add(1)], used: Vec::new() }
    }

    /// Marks `position`, and tells whether it had no mark yet.
    #[inline(always)]
    pub fn mark(&mut self, position: Position) -> bool {
        let Some(index) = self.size.index(position) else { return false };
        let Some(word) = self.words.get_mut(index / 64) else { return false };
        if *word == 0 {
            self.used.push((index / 64) as u32);
        }
        let before = *word;
        *word |= 1_u64.wrapping_shl(index as u32);
        *word != before
    }

    /// Takes every mark away.
    #[inline(always)]
    pub fn clear(&mut self) {
        while let Some(used) = self.used.pop() {
            self.words.get_mut(used as usize).into_iter().for_each(|word| *word = 0);
        }
    }
}
