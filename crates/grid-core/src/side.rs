//! A side of a cell, by number.

use crate::Direction;

/// A side of a cell of any shape. Each tiling numbers them from 0 in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(pub u8);

impl Side {
    /// The most sides that a cell has.
    pub const MOST: u8 = 6;

    /// The first `count` sides.
    #[inline]
    pub fn first(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }

    /// The direction in which this side of a square faces.
    #[inline]
    pub const fn direction(self) -> Direction {
        match self.0 % 4 {
            0 => Direction::Right,
            1 => Direction::Up,
            2 => Direction::Left,
            _ => Direction::Down,
        }
    }
}

impl From<Direction> for Side {
    /// A square's sides are numbered in the order of [`Direction::ALL`].
    #[inline]
    fn from(direction: Direction) -> Self {
        Self(direction as u8)
    }
}
