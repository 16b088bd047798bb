//! What stands on one square.

use super::cell_fault::CellFault;
use super::dialect::Dialect;
use grid_core::Direction;
use std::fmt;
use std::io::Write;

/// One square of the board. It displays as it is written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `_`: nothing.
    Empty,
    /// `R`: it stops the fire of a normal bomb.
    Rock,
    /// `W`: it stops all fire.
    Wall,
    /// `F`: an enemy, with its lives.
    Enemy(u8),
    /// `B`: a normal bomb, with its range.
    Bomb(u32),
    /// `S`: a bomb whose fire crosses rocks, with its range.
    PiercingBomb(u32),
    /// `D`: it sends fire in this direction.
    Deflector(Direction),
}

impl Cell {
    /// Whether this is a bomb, of either kind.
    pub fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb(_) | Self::PiercingBomb(_))
    }

    /// Reads a cell, in either case.
    pub(super) fn parse(text: &[u8], dialect: Dialect) -> Result<Self, CellFault> {
        match Self::parse_start(text, dialect) {
            (outcome, []) => outcome,
            _ => Err(CellFault::Unknown),
        }
    }

    /// Reads the cell that starts `text`, and gives the text that follows it.
    #[inline(always)]
    pub(super) fn parse_start(text: &[u8], dialect: Dialect) -> (Result<Self, CellFault>, &[u8]) {
        match text {
            [b'_', rest @ ..] => (Ok(Self::Empty), rest),
            [b'R' | b'r', rest @ ..] => (Ok(Self::Rock), rest),
            [b'W' | b'w', rest @ ..] => (Ok(Self::Wall), rest),
            [b'F' | b'f', rest @ ..] => numbered(rest, |lives| enemy(lives, dialect)),
            [b'B' | b'b', rest @ ..] => numbered(rest, |range| check_range(range).map(Self::Bomb)),
            [b'S' | b's', rest @ ..] => {
                numbered(rest, |range| check_range(range).map(Self::PiercingBomb))
            }
            [b'D' | b'd', letter, rest @ ..] => (deflector(*letter), rest),
            _ => (Err(CellFault::Unknown), text),
        }
    }

    /// Appends the cell to `text`.
    pub(super) fn spell(self, text: &mut Vec<u8>) {
        // Writing to a vector cannot fail.
        let _ = match self {
            Self::Empty => text.write_all(b"_"),
            Self::Rock => text.write_all(b"R"),
            Self::Wall => text.write_all(b"W"),
            Self::Enemy(lives) => write!(text, "F{lives}"),
            Self::Bomb(range) => write!(text, "B{range}"),
            Self::PiercingBomb(range) => write!(text, "S{range}"),
            Self::Deflector(towards) => text.write_all(&[b'D', initial(towards)]),
        };
    }
}

impl fmt::Display for Cell {
    /// Writes the cell as it stands in a board.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.spell(&mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}

/// The letter that follows `D` for a deflector that points this way.
fn initial(direction: Direction) -> u8 {
    match direction {
        Direction::Right => b'R',
        Direction::Up => b'U',
        Direction::Left => b'L',
        Direction::Down => b'D',
    }
}

/// The deflector written as `D` and `letter`.
#[inline]
fn deflector(letter: u8) -> Result<Cell, CellFault> {
    Direction::ALL
        .into_iter()
        .find(|&towards| letter.to_ascii_uppercase() == initial(towards))
        .map(Cell::Deflector)
        .ok_or(CellFault::Unknown)
}

/// The enemy written as `F` and `lives`.
#[inline]
fn enemy(lives: u64, dialect: Dialect) -> Result<Cell, CellFault> {
    match (lives, dialect) {
        (1..=3, _) | (4..=9, Dialect::Lenient) => Ok(Cell::Enemy(lives as u8)),
        (4..=9, Dialect::Assignment) => Err(CellFault::LenientLives),
        _ => Err(CellFault::BadLives(dialect)),
    }
}

/// The range written after `B` or `S`.
#[inline]
fn check_range(range: u64) -> Result<u32, CellFault> {
    match u32::try_from(range) {
        Ok(0) => Err(CellFault::BadRange),
        Ok(range) => Ok(range),
        Err(_) => Err(CellFault::RangeOverLimit),
    }
}

/// Hands `make` the number that starts `text`, and gives the text that follows it. No digits count
/// as 0, and a number too large for any cell stays too large without overflowing.
#[inline(always)]
fn numbered<T>(mut text: &[u8], make: impl FnOnce(u64) -> T) -> (T, &[u8]) {
    let mut number = 0_u64;
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        number = number.min(u32::MAX.into()) * 10 + u64::from(digit - b'0');
        text = rest;
    }
    (make(number), text)
}

#[cfg(test)]
mod tests {
    use super::{Cell, CellFault, Dialect};

    /// The clean spelling of `text`, in the assignment's dialect.
    fn respell(text: &str) -> Result<String, CellFault> {
        Cell::parse(text.as_bytes(), Dialect::Assignment).map(|cell| cell.to_string())
    }

    /// Every kind of cell comes back as it went in, from either case.
    #[test]
    fn cells_round_trip() {
        for text in ["_", "R", "W", "F1", "F3", "B10", "S4294967295", "DL", "DR", "DU", "DD"] {
            assert_eq!(respell(text).as_deref(), Ok(text));
            assert_eq!(respell(&text.to_lowercase()).as_deref(), Ok(text));
        }
        assert_eq!(respell("B000000000000000000000000007").as_deref(), Ok("B7"));
    }

    /// Each way to get a cell wrong has its own fault.
    #[test]
    fn faults_are_told_apart() {
        for text in ["B", "B0", "S00"] {
            assert_eq!(respell(text), Err(CellFault::BadRange), "{text}");
        }
        for text in ["B4294967296", "S99999999999999999999999"] {
            assert_eq!(respell(text), Err(CellFault::RangeOverLimit), "{text}");
        }
        for text in ["F", "F0", "F10", "F257"] {
            assert_eq!(respell(text), Err(CellFault::BadLives(Dialect::Assignment)), "{text}");
        }
        assert_eq!(respell("F4"), Err(CellFault::LenientLives));
        for text in ["__", "D", "DX", "DUP", "FX", "S-1", "B+1", "B1.5", "B2x"] {
            assert_eq!(respell(text), Err(CellFault::Unknown), "{text}");
        }
    }
}
