//! Bit sets that find a member's neighbour in constant time.

use super::bits::{highest_bit, transpose};
use super::work;
use grid_core::{Grid, Position, Size};

/// The number of offsets that one word holds.
const WORD_BITS: u16 = 64;

/// A set of offsets for each of several parallel lanes: the rows of a board, or its columns.
///
/// A lane is a string of words, and a summary with a bit for each word that may have a member. A
/// search that finds a word empty clears its bit, so no word is searched in vain twice. A summary
/// covers 8,192 offsets, more than the longest side of a board.
pub(super) struct Lanes {
    /// Word `y` of lane `x`, so that neighbouring lanes share a cache line.
    words: Grid<u64>,
    summaries: Vec<u128>,
}

impl Lanes {
    /// `lanes` sets of offsets below `length`, to be filled before the first search.
    fn new(lanes: u16, length: u16) -> Self {
        let words = length / WORD_BITS + 1;
        let every_word = !(u128::MAX << words);
        Self {
            words: Grid::filled(Size::new(lanes, words), 0),
            summaries: vec![every_word; lanes.into()],
        }
    }

    /// A lane for each row of `cells`, with the columns where `is_member` holds.
    pub fn of_rows<T>(cells: &Grid<T>, is_member: impl Fn(&T) -> bool) -> Self {
        let Size { width, height } = cells.size();
        let mut lanes = Self::new(height, width);
        let push_bit = |bits: u64, cell| (bits << 1) | u64::from(is_member(cell));
        for (lane, row) in (0..height).zip(cells.rows()) {
            for (index, chunk) in (0..).zip(row.chunks(WORD_BITS.into())) {
                lanes.words.set(Position::new(lane, index), chunk.iter().rfold(0, push_bit));
            }
        }
        lanes
    }

    /// The same members with lanes and offsets exchanged, given the `length` of these lanes.
    pub fn transposed(&self, length: u16) -> Self {
        let mut other = Self::new(length, self.words.size().width);
        let nth_lane = |block: u16, n: u16| block * WORD_BITS + n;
        let blocks = Size::new(self.words.size().height, other.words.size().height);
        for Position { x, y } in blocks.positions() {
            let block = std::array::from_fn(|n| self.word(nth_lane(y, n as u16), x).unwrap_or(0));
            for (n, word) in (0..WORD_BITS).zip(transpose(block)) {
                other.words.set(Position::new(nth_lane(x, n), y), word);
            }
        }
        other
    }

    /// Takes `offset` out of a lane.
    #[inline(always)]
    pub fn remove(&mut self, lane: u16, offset: u16) {
        if let Some(word) = self.words.get_mut(Position::new(lane, offset / WORD_BITS)) {
            *word &= !(1 << (offset % WORD_BITS));
        }
    }

    /// How far it is from `offset` up to the lane's next member, if that is within `range`.
    #[inline(always)]
    pub fn distance_forward(&mut self, lane: u16, offset: u16, range: u32) -> Option<u16> {
        let (index, place) = (offset / WORD_BITS, offset % WORD_BITS);
        let ahead = (self.word(lane, index)? >> place) & !1;
        let distance = if ahead != 0 {
            ahead.trailing_zeros() as u16
        } else if range < u32::from(WORD_BITS - place) {
            return None;
        } else {
            let later_words = u128::MAX << (index + 1);
            let (start, word) = self.first_word(lane, later_words, u128::trailing_zeros)?;
            start + word.trailing_zeros() as u16 - offset
        };
        (u32::from(distance) <= range).then_some(distance)
    }

    /// How far it is from `offset` down to the lane's previous member, if that is within `range`.
    #[inline(always)]
    pub fn distance_back(&mut self, lane: u16, offset: u16, range: u32) -> Option<u16> {
        let (index, place) = (offset / WORD_BITS, offset % WORD_BITS);
        let behind = self.word(lane, index)? & !(u64::MAX << place);
        let distance = if behind != 0 {
            place - highest_bit(behind.into()) as u16
        } else if range <= place.into() {
            return None;
        } else {
            let earlier_words = !(u128::MAX << index);
            let (start, word) = self.first_word(lane, earlier_words, highest_bit)?;
            offset - (start + highest_bit(word.into()) as u16)
        };
        (u32::from(distance) <= range).then_some(distance)
    }

    /// The first word with a member, in the order of `pick`, among a lane's words in `among`. Gives
    /// the offset at which it starts, and the word.
    #[inline(always)]
    fn first_word(&mut self, lane: u16, among: u128, pick: fn(u128) -> u32) -> Option<(u16, u64)> {
        let summary = self.summaries.get_mut(usize::from(lane))?;
        while *summary & among != 0 {
            work::count_step();
            let index = pick(*summary & among) as u16;
            match self.words.get(Position::new(lane, index))? {
                0 => *summary &= !(1 << index),
                &word => return Some((index * WORD_BITS, word)),
            }
        }
        None
    }

    /// One word of a lane.
    #[inline(always)]
    fn word(&self, lane: u16, index: u16) -> Option<u64> {
        self.words.get(Position::new(lane, index)).copied()
    }
}
