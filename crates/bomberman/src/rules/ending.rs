//! Why an arm stops.

use grid_core::Position;

/// Why an arm cannot enter the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It has entered as many cells as its bomb's range.
    RangeUsedUp,
    /// The board has no next cell.
    Edge,
    /// The next cell, which is given, is a wall.
    Wall(Position),
    /// The next cell is a rock, and the bomb was a normal one.
    Rock(Position),
    /// The next cell is a deflector that the arm has entered before.
    Ring(Position),
}
