//! Where a search has been failing. To go there first exposes a hopeless line before any work is
//! spent on its easy parts.

use crate::rules::{Cell, Port};

/// A score for each laser and each cell, which starts at 1 and grows with every failure.
pub struct Failures {
    lasers: [u64; Port::COUNT],
    cells: [u64; Cell::COUNT],
}

impl Failures {
    pub const NONE: Self = Self { lasers: [1; Port::COUNT], cells: [1; Cell::COUNT] };

    /// Notes that a choice on `cell` has made `lasers` fail.
    pub fn note(&mut self, cell: Cell, lasers: &[Port]) {
        self.cells[cell.index()] += 1;
        for laser in lasers {
            self.lasers[laser.index()] += 1;
        }
    }

    /// How likely it looks that taking `laser` across `cell` will fail.
    pub const fn score(&self, laser: Port, cell: Cell) -> u64 {
        self.lasers[laser.index()].saturating_mul(self.cells[cell.index()])
    }

    /// Halves every score, so that recent failures count for more than old ones.
    pub fn fade(&mut self) {
        for score in self.lasers.iter_mut().chain(&mut self.cells) {
            *score = *score / 2 + 1;
        }
    }
}
