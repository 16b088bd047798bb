//! The order of the explosions.

/// Which of the lit bombs explodes next. The final board is the same either way.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    /// The fire spreads as a wave. This is the order that is reported.
    OldestFirst,
    /// The fire stays near the cells that it has just burnt, which are still in the processor's
    /// cache. This is faster on a large board.
    NewestFirst,
}
