//! A cell as a board stores it.

use super::cell::Cell;
use super::long_ranges::LongRanges;
use grid_core::Direction;

/// A [`Cell`] in two bytes instead of eight. On a large board, much of the time goes to fetching
/// memory. A range that does not fit in a byte is kept in the board's [`LongRanges`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum PackedCell {
    Empty,
    Rock,
    Wall,
    Enemy(u8),
    Bomb(u8),
    PiercingBomb(u8),
    Deflector(Direction),
}

impl PackedCell {
    /// Packs the board's cell number `index`. Cells must come in order.
    #[inline(always)]
    pub(super) fn pack(cell: Cell, index: usize, long_ranges: &mut LongRanges) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Rock => Self::Rock,
            Cell::Wall => Self::Wall,
            Cell::Enemy(lives) => Self::Enemy(lives),
            Cell::Bomb(range) => Self::Bomb(long_ranges.shorten(index, range)),
            Cell::PiercingBomb(range) => Self::PiercingBomb(long_ranges.shorten(index, range)),
            Cell::Deflector(towards) => Self::Deflector(towards),
        }
    }

    /// Unpacks the board's cell number `index`.
    #[inline(always)]
    pub(super) fn unpack(self, index: usize, long_ranges: &LongRanges) -> Cell {
        match self {
            Self::Empty => Cell::Empty,
            Self::Rock => Cell::Rock,
            Self::Wall => Cell::Wall,
            Self::Enemy(lives) => Cell::Enemy(lives),
            Self::Bomb(range) => Cell::Bomb(long_ranges.restore(index, range)),
            Self::PiercingBomb(range) => Cell::PiercingBomb(long_ranges.restore(index, range)),
            Self::Deflector(towards) => Cell::Deflector(towards),
        }
    }

    /// The letter of a cell that is written with no more than that. Most cells are.
    #[inline(always)]
    pub(super) fn lone_letter(self) -> Option<u8> {
        match self {
            Self::Empty => Some(b'_'),
            Self::Rock => Some(b'R'),
            Self::Wall => Some(b'W'),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    /// The speed and the memory bound count on this.
    #[test]
    fn takes_two_bytes() {
        assert_eq!(std::mem::size_of::<super::PackedCell>(), 2);
    }
}
