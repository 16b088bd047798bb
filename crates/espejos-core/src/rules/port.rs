//! The 32 places on the edge where a ray enters or leaves.

use super::Cell;
use grid_core::{Direction, Position};
use std::fmt;

/// A laser's port, numbered 1 to 32 clockwise from the left end of the top edge. It displays as `L7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Port(u8);

impl Port {
    pub const COUNT: usize = 32;

    /// The port of that number, if it is 1 to 32.
    pub fn new(number: u8) -> Option<Self> {
        number.checked_sub(1).filter(|&index| usize::from(index) < Self::COUNT).map(Self)
    }

    /// Every port, from L1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The port's number, 1 to 32.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first cell that this port's ray enters, and its heading there.
    pub fn entry(self) -> (Cell, Direction) {
        let last = Cell::SIDE - 1;
        let along = u16::from(self.0) % Cell::SIDE;
        let (x, y, heading) = match u16::from(self.0) / Cell::SIDE {
            0 => (along, 0, Direction::Down),
            1 => (last, along, Direction::Left),
            2 => (last - along, last, Direction::Up),
            _ => (0, last - along, Direction::Right),
        };
        (Cell::at(Position::new(x, y)).expect("both coordinates are below 8"), heading)
    }

    /// The port that a ray reaches if it goes straight on from `cell`.
    pub const fn ahead_of(cell: Cell, heading: Direction) -> Self {
        let Position { x, y } = cell.position();
        Self(match heading {
            Direction::Up => x,
            Direction::Right => Cell::SIDE + y,
            Direction::Down => 3 * Cell::SIDE - 1 - x,
            Direction::Left => 4 * Cell::SIDE - 1 - y,
        } as u8)
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "L{}", self.number())
    }
}
