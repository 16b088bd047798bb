//! Boards made from a seed. The same arguments give the same board in every release.

mod by_level;
#[cfg(test)]
mod tests;

use crate::dice::Dice;
use crate::reasoner::Level;
use crate::{Board, Cell, Mirror};

/// The most mirrors that [`random`] deals.
pub const MAX_MIRRORS: usize = 32;

/// A board of `mirrors` mirrors, uniform in place and type, if `mirrors` is 1 to [`MAX_MIRRORS`].
pub fn random(mirrors: usize, seed: u64) -> Option<Board> {
    if !(1..=MAX_MIRRORS).contains(&mirrors) {
        return None;
    }
    let mut dice = Dice::new(seed);
    let mut free: Vec<Cell> = Cell::all().collect();
    (0..mirrors).try_fold(Board::EMPTY, |board, _| {
        let cell = dice.take(&mut free)?;
        Some(board.with(cell, Some(Mirror::ALL[dice.below(Mirror::ALL.len())])))
    })
}

/// The most mirrors that [`unique`] deals.
pub const MAX_UNIQUE_MIRRORS: usize = 20;

/// A board whose mirror cells follow from its 32 results and its number of mirrors, if `mirrors` is
/// 1 to [`MAX_UNIQUE_MIRRORS`]. An exhaustive search has shown that it has no
/// [`rival`](crate::deduction::rival).
pub fn unique(mirrors: usize, seed: u64) -> Option<Board> {
    (1..=MAX_UNIQUE_MIRRORS)
        .contains(&mirrors)
        .then(|| crate::unique::grow(mirrors, &mut Dice::new(seed)))
}

/// A board of `level` with `mirrors` mirrors, if that number is among [`Level::mirrors`]. The
/// level's rules find every mirror and its type, and those of the level below do not solve it.
pub fn by_level(level: Level, mirrors: usize, seed: u64) -> Option<Board> {
    level.mirrors().contains(&mirrors).then(|| by_level::deal(level, mirrors, seed))
}
