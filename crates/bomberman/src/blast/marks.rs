//! A set of cells that is quick to empty.

use super::work;
use grid_core::{Position, Size};

/// A bit for each cell, and a list of the words in use, so that emptying or copying the set costs
/// no more than filling it did. A word covers a square of 8×8 cells, so that an arm stays in the
/// same word for a while whichever way it runs.
pub(super) struct Marks {
    squares_across: usize,
    words: Vec<u64>,
    used: Vec<usize>,
}

impl Marks {
    /// No marks, on a board of `size`.
    pub fn new(size: Size) -> Self {
        let squares = Size::new(size.width / 8 + 1, size.height / 8 + 1);
        let words = vec![0; squares.area()];
        Self { squares_across: squares.width.into(), words, used: Vec::new() }
    }

    /// Whether `position` has a mark.
    #[inline(always)]
    pub fn contains(&self, position: Position) -> bool {
        let (word_index, bit) = self.locate(position);
        self.words.get(word_index).is_some_and(|word| word & bit != 0)
    }

    /// Marks `position`, and tells whether it had no mark yet.
    #[inline(always)]
    pub fn mark(&mut self, position: Position) -> bool {
        let (word_index, bit) = self.locate(position);
        self.set_bits(word_index, bit)
    }

    /// Marks every cell that `other` has marked.
    #[inline(always)]
    pub fn mark_all(&mut self, other: &Self) {
        for &used in &other.used {
            work::count_step();
            self.set_bits(used, other.words.get(used).copied().unwrap_or(0));
        }
    }

    /// Takes every mark away.
    #[inline(always)]
    pub fn clear(&mut self) {
        while let Some(used) = self.used.pop() {
            work::count_step();
            if let Some(word) = self.words.get_mut(used) {
                *word = 0;
            }
        }
    }

    /// The word and the bit for a cell of the board.
    #[inline(always)]
    fn locate(&self, Position { x, y }: Position) -> (usize, u64) {
        (usize::from(y / 8) * self.squares_across + usize::from(x / 8), 1 << (y % 8 * 8 + x % 8))
    }

    /// Sets `bits` in one word, and tells whether that changed it.
    #[inline(always)]
    fn set_bits(&mut self, word_index: usize, bits: u64) -> bool {
        let Some(word) = self.words.get_mut(word_index) else { return false };
        let before = *word;
        *word |= bits;
        if before == 0 {
            self.used.push(word_index);
        }
        *word != before
    }
}
