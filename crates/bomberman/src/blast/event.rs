//! What the fast simulator reports as it works.

use grid_core::{Direction, Position};

/// One thing that the fire did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Fire crossed the `length` cells that follow `from`. A stretch after a deflector that was
    /// reported once may be left out the next time.
    Swept { from: Position, heading: Direction, length: u16 },
    /// A bomb was lit: by the fire of another, unless it is the first.
    Lit { bomb: Position, by: Option<Position> },
    /// The fire of a bomb took one life from an enemy.
    Hit { enemy: Position, by: Position, lives_left: u8 },
}
