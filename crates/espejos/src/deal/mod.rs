//! Boards made from a seed. The same arguments give the same board in every release.
//!
//! A level is defined by what the [`reasoner`] can deduce, so that lives here, and the puzzle takes
//! its hints from it.

mod by_level;
mod daily;
mod dice;
pub(crate) mod reasoner;
mod recipe;
#[cfg(test)]
mod tests;
mod unique;

pub(crate) use by_level::by_level;
pub(crate) use chrono::NaiveDate as Date;
pub(crate) use daily::parse_date;
pub(crate) use recipe::{Dealer, Recipe};
pub(crate) use unique::unique;

use crate::rules::{Board, Cell, Mirror};
use dice::seeded_dice;

/// The most mirrors that [`random`] deals.
pub(crate) const MAX_MIRRORS: usize = 32;

/// The most mirrors that [`unique()`] deals.
const MAX_UNIQUE_MIRRORS: usize = 20;

/// A board of up to [`MAX_MIRRORS`] mirrors, uniform in place and type.
pub(crate) fn random(mirrors: usize, seed: u64) -> Board {
    let mut dice = seeded_dice(seed, [0, 0]);
    let mut free: Vec<Cell> = Cell::all().collect();
    (0..mirrors).fold(Board::EMPTY, |board, _| {
        let cell = free.swap_remove(dice.below(free.len()));
        board.with(cell, Some(Mirror::ALL[dice.below(Mirror::ALL.len())]))
    })
}
