//! The tip of a ray that is being followed.

use crate::rules::{Bits, Cell, Port};
use grid_core::Direction;

/// Light that is about to cross `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub cell: Cell,
    pub heading: Direction,
}

impl Tip {
    /// The light of `laser` as it comes onto the board.
    pub fn fired_from(laser: Port) -> Self {
        let (cell, heading) = laser.entry();
        Self { cell, heading }
    }

    /// This light after it leaves its cell towards `heading`, unless it leaves the board too.
    pub fn leaving(self, heading: Direction) -> Option<Self> {
        self.cell.neighbour(heading).map(|cell| Self { cell, heading })
    }

    /// The fewest turns that could join this tip head on with `other`, were mirrors free to go
    /// anywhere. Turns on the cells of the two tips count.
    pub fn turns_to_join(self, other: Self) -> i32 {
        let (from, to) = (self.cell.position(), other.cell.position());
        let distance_towards = |heading| match heading {
            Direction::Right => i32::from(to.x) - i32::from(from.x),
            Direction::Left => i32::from(from.x) - i32::from(to.x),
            Direction::Down => i32::from(to.y) - i32::from(from.y),
            Direction::Up => i32::from(from.y) - i32::from(to.y),
        };
        let (first, last) = (self.heading, other.heading.opposite());
        let is_ahead = distance_towards(first) >= 0 && distance_towards(last) >= 0;
        let is_in_line = if first.is_horizontal() { from.y == to.y } else { from.x == to.x };

        let is_perpendicular = first.is_horizontal() != last.is_horizontal();
        match (is_perpendicular, first == last, is_ahead, is_in_line) {
            (true, _, true, _) => 1,         // an L
            (true, _, false, _) => 3,        // a hook
            (false, true, true, true) => 0,  // a straight line
            (false, true, true, false) => 2, // a Z
            (false, false, _, false) => 2,   // a U
            _ => 4,
        }
    }
}

/// The cells that at least two of `tips` are about to cross. To decide such a cell moves both
/// tips on, so a wrong choice there shows twice as soon.
pub fn meeting_cells(tips: impl Iterator<Item = Tip>) -> Bits {
    let (mut once, mut twice) = (0, 0);
    for tip in tips {
        twice |= once & tip.cell.bit();
        once |= tip.cell.bit();
    }
    twice
}
