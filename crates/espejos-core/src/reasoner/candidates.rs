//! What one cell may still hold.

use crate::rules::Mirror;
use grid_core::Direction;
use std::fmt::{self, Write};
use std::ops::{BitAnd, BitOr, Sub};

/// The five things that a cell can hold, in the order in which they are listed and supposed.
pub const CONTENTS: [Option<Mirror>; 5] = [
    None,
    Some(Mirror::Slash),
    Some(Mirror::Backslash),
    Some(Mirror::Vertical),
    Some(Mirror::Horizontal),
];

/// A set of the things that a cell can hold: nothing, or one of the four mirrors. It displays as
/// their characters in a board file, such as `./\`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates(pub(super) u8);

impl Candidates {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1_1111);
    /// Only the empty cell.
    pub const EMPTY: Self = Self::only(None);
    pub const MIRRORS: Self = Self(Self::ALL.0 & !Self::EMPTY.0);
    pub const DIAGONALS: Self =
        Self(Self::only(Some(Mirror::Slash)).0 | Self::only(Some(Mirror::Backslash)).0);

    pub const fn only(content: Option<Mirror>) -> Self {
        Self(match content {
            Some(mirror) => 1 << mirror as u8,
            None => 1 << Mirror::ALL.len(),
        })
    }

    /// Whether the cell may hold `content`, which is `None` for an empty cell.
    pub const fn contains(self, content: Option<Mirror>) -> bool {
        self.0 & Self::only(content).0 != 0
    }

    /// The candidates, in the order empty, `/`, `\`, `|`, `-`.
    pub fn iter(self) -> impl Iterator<Item = Option<Mirror>> {
        CONTENTS.into_iter().filter(move |&content| self.contains(content))
    }

    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether any of `others` is among these.
    pub const fn overlaps(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// The mirror, if it is the only candidate left.
    pub fn mirror(self) -> Option<Mirror> {
        Mirror::ALL.into_iter().find(|&mirror| self == Self::only(Some(mirror)))
    }

    /// Those of the candidates that send a ray with that `heading` on towards `way`.
    pub fn sending(self, heading: Direction, way: Direction) -> Self {
        self & SENDING[heading as usize][way as usize]
    }

    /// The character for `content` in a board file.
    pub fn symbol(content: Option<Mirror>) -> char {
        content.map_or('.', Mirror::symbol)
    }

    /// The candidate that a character of a board file stands for, if any.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        CONTENTS.into_iter().find(|&content| Self::symbol(content) == symbol).map(Self::only)
    }

    /// The candidates that display as `symbols`, if there are any and each is one.
    pub fn from_symbols(symbols: &str) -> Option<Self> {
        symbols.chars().map(Self::from_symbol).reduce(|all, one| Some(all? | one?))?
    }
}

/// For each heading and each way out, the contents that send the ray that way. Following rays is
/// most of the reasoner's work, so the compiler works this out once.
const SENDING: [[Candidates; 4]; 4] = {
    let mut table = [[Candidates::NONE; 4]; 4];
    let mut heading = 0;
    while heading < Direction::ALL.len() {
        table[heading][heading] = Candidates::EMPTY;
        let mut index = 0;
        while index < Mirror::ALL.len() {
            let mirror = Mirror::ALL[index];
            let way = mirror.deflect(Direction::ALL[heading]);
            table[heading][way as usize].0 |= Candidates::only(Some(mirror)).0;
            index += 1;
        }
        heading += 1;
    }
    table
};

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|content| f.write_char(Self::symbol(content)))
    }
}
