//! The place of a cell.

use crate::Direction;
use std::fmt;

/// A column and a row, from 0 at the top left. It displays as `(x, y)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Position {
    /// The position at column `x` of row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The position `distance` cells away. Coordinates wrap around, so one step up or left from 0
    /// lands outside every grid.
    #[inline]
    pub const fn moved(self, direction: Direction, distance: u16) -> Self {
        match direction {
            Direction::Right => Self::new(self.x.wrapping_add(distance), self.y),
            Direction::Up => Self::new(self.x, self.y.wrapping_sub(distance)),
            Direction::Left => Self::new(self.x.wrapping_sub(distance), self.y),
            Direction::Down => Self::new(self.x, self.y.wrapping_add(distance)),
        }
    }
}

impl fmt::Display for Position {
    /// Writes `(x, y)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
