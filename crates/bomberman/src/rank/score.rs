//! What one choice of first bomb achieves.

use grid_core::Position;

/// The totals of the detonation that starts at one bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub first: Position,
    pub bombs_detonated: u32,
    pub lives_taken: u32,
    pub enemies_defeated: u32,
    pub enemies_left: u32,
}
