//! The sides of a room, by number.

use grid_core::{Direction, Sides};

/// A side of a room. Each tiling numbers them from 0 in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(pub u8);

impl Side {
    /// The most sides that a room of any tiling has.
    pub const MOST: u8 = 6;

    /// The first `count` sides.
    #[inline]
    pub fn first(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }
}

/// A square's sides are numbered in the order of [`Direction::ALL`].
impl From<Direction> for Side {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self(direction as u8)
    }
}

/// Some sides of a room, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SideSet(pub(crate) u8);

impl SideSet {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The doors of a square room that has these `walls`.
    #[inline]
    pub fn doors_between(walls: Sides) -> Self {
        Self(Sides::ALL.minus(walls).bits())
    }

    /// The walls of a square room that has these doors.
    #[inline]
    pub fn square_walls(self) -> Sides {
        Sides::ALL.minus(Sides::from_bits(self.0))
    }

    /// Whether `side` is in the set.
    #[inline]
    pub fn contains(self, side: Side) -> bool {
        self.0 >> side.0 & 1 == 1
    }

    /// The set with `side` added.
    #[inline]
    #[must_use]
    pub fn with(self, side: Side) -> Self {
        Self(self.0 | 1 << side.0)
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Takes the side with the lowest number out of the set, unless it is empty.
    #[inline]
    pub(crate) fn take_first(&mut self) -> Option<Side> {
        (self.0 != 0).then(|| {
            let first = Side(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            first
        })
    }

    /// The sides, from the lowest number.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Side> {
        std::iter::from_fn(move || self.take_first())
    }
}
