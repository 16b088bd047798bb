//! A set of directions in one byte.

use crate::Direction;

/// Some of a cell's four sides, such as those with a wall. Bit *n* is [`Direction`] number *n*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);
    /// All four sides.
    pub const ALL: Self = Self(0b1111);

    /// The sides in the low four bits of `bits`.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The sides as four bits.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `side` is in the set.
    #[inline]
    pub const fn contains(self, side: Direction) -> bool {
        self.0 & bit(side) != 0
    }

    /// These sides and `side`.
    #[inline]
    pub const fn with(self, side: Direction) -> Self {
        Self(self.0 | bit(side))
    }

    /// These sides but `side`.
    #[inline]
    pub const fn without(self, side: Direction) -> Self {
        Self(self.0 & !bit(side))
    }

    /// These sides but those of `other`. `Sides::ALL.minus(walls)` are a room's doors.
    #[inline]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The sides one by one, in the order of their numbers.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = *Direction::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= !bit(lowest);
            Some(lowest)
        })
    }

    /// The number of sides.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// The bit that stands for `side`.
#[inline]
const fn bit(side: Direction) -> u8 {
    1 << side as u8
}
