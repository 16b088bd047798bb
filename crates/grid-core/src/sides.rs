//! A set of sides in one byte.

use crate::{Direction, Side};

/// Some of a cell's sides, such as those with a wall. Bit *n* is [`Side`] number *n*. A side of a
/// square can also be given as a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);
    /// All four sides of a square.
    pub const ALL: Self = Self(0b1111);

    /// The sides in the low four bits of `bits`.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// Those of the first `count` sides that pass `test`. In a maze the answers are as good as
    /// random, so they are gathered as bits: a processor would guess wrong at every other `if`.
    #[inline(always)]
    pub fn select(count: u8, test: impl Fn(Side) -> bool) -> Self {
        Self(Side::first(count).fold(0, |bits, side| bits | u8::from(test(side)) << side.0))
    }

    /// The sides as bits.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `side` is in the set.
    #[inline]
    pub fn contains(self, side: impl Into<Side>) -> bool {
        self.0 & bit(side) != 0
    }

    /// These sides and `side`.
    #[inline]
    pub fn with(self, side: impl Into<Side>) -> Self {
        Self(self.0 | bit(side))
    }

    /// These sides but `side`.
    #[inline]
    pub fn without(self, side: impl Into<Side>) -> Self {
        Self(self.0 & !bit(side))
    }

    /// These sides but those of `other`. `Sides::ALL.minus(walls)` are a room's doors.
    #[inline]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The sides that are in both sets.
    #[inline]
    pub const fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The sides one by one, in the order of their numbers.
    #[inline]
    pub fn numbered(mut self) -> impl Iterator<Item = Side> {
        std::iter::from_fn(move || {
            let lowest = (self != Self::NONE).then(|| Side(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    /// The same, for a square.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        self.numbered().map(Side::direction)
    }

    /// The number of sides.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// The bit that stands for `side`.
#[inline]
fn bit(side: impl Into<Side>) -> u8 {
    1 << side.into().0
}
