//! The steps that an explanation only counts.

use super::words;
use grid_core::{Direction, Position};
use std::fmt;

/// Turns and crossed rocks in a row, all of which were told before. It displays as one step.
pub(super) struct LeftOut {
    pub turns: usize,
    pub rocks: usize,
    /// The cell of the last of them, and the arm's heading after it.
    pub last: (Position, Direction),
}

impl fmt::Display for LeftOut {
    /// Writes the counts, and where the arm goes next.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns = words::counted(self.turns, "more turn", "more turns");
        let rocks = words::counted(self.rocks, "more rock", "more rocks");
        match (self.turns, self.rocks) {
            (_, 0) => write!(f, "makes {turns}")?,
            (0, _) => write!(f, "crosses {rocks}")?,
            _ => write!(f, "makes {turns} and crosses {rocks}")?,
        }
        let (at, heading) = self.last;
        write!(f, " as told above, and leaves {at} going {}", words::direction(heading))
    }
}
