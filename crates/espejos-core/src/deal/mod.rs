//! Boards made from a seed. The same arguments give the same board in every release.

mod by_level;
mod daily;
pub(crate) mod dice;
mod recipe;
#[cfg(test)]
mod tests;
mod unique;

pub use by_level::by_level;
pub use chrono::NaiveDate as Date;
pub use daily::{parse_date, today};
pub use recipe::{Dealer, Recipe};
pub use unique::unique;

use crate::rules::{Board, Cell, Mirror};
use dice::seeded_dice;

/// The most mirrors that a random board has, and that `--fair` judges.
pub const MAX_MIRRORS: usize = 32;

/// The most mirrors that [`unique()`] deals.
const MAX_UNIQUE_MIRRORS: usize = 20;

/// A board of up to [`MAX_MIRRORS`] mirrors, uniform in place and type.
pub fn random(mirrors: usize, seed: u64) -> Board {
    let mut dice = seeded_dice(seed, [0, 0]);
    let mut free: Vec<Cell> = Cell::all().collect();
    (0..mirrors).fold(Board::EMPTY, |board, _| {
        let cell = free.swap_remove(dice.below(free.len()));
        board.with(cell, Some(Mirror::ALL[dice.below(Mirror::ALL.len())]))
    })
}
