//! The order of the explosions.

use grid_core::Position;
use std::collections::VecDeque;

/// Which of the lit bombs explodes next. The final board is the same either way.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    /// The fire spreads as a wave. This is the order that is reported.
    OldestFirst,
    /// The fire stays near the cells that it has just burnt, which are still in the processor's
    /// cache. This is faster on a large board.
    NewestFirst,
}

impl Order {
    /// Takes the next bomb out of those that are `lit`, which are listed oldest first.
    #[inline(always)]
    pub fn take_next(self, lit: &mut VecDeque<Position>) -> Option<Position> {
        match self {
            Self::OldestFirst => lit.pop_front(),
            Self::NewestFirst => lit.pop_back(),
        }
    }
}
