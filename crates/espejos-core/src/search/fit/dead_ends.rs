//! Sets of choices that are known to fail, so that the search need not find that out twice.

use super::choices::Choices;
use crate::rules::{Cell, Mirror};

/// How many dead ends to look through for one choice. Older ones seldom come up again.
const RECENT: usize = 500;

/// The dead ends, each filed under every choice in it.
pub(super) struct DeadEnds([[Vec<Choices>; Mirror::ALL.len()]; Cell::COUNT]);

impl DeadEnds {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| Default::default()))
    }

    pub fn remember(&mut self, dead_end: Choices) {
        for cell in Cell::all() {
            if let Some(mirror) = dead_end.get(cell) {
                self.0[cell.index()][mirror as usize].push(dead_end);
            }
        }
    }

    /// A dead end that `choices` walked into with their last one, `mirror` on `cell`.
    pub fn find(&self, choices: &Choices, cell: Cell, mirror: Mirror) -> Option<&Choices> {
        let filed = &self.0[cell.index()][mirror as usize];
        filed.iter().rev().take(RECENT).find(|dead_end| choices.include(dead_end))
    }
}
