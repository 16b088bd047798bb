//! The rules that a file can break, and the words for each.

use super::{offset_of, HEADER_BYTES};
use grid_core::{Direction, Position, Size};
use std::fmt;

/// How many rooms with an outer door are named.
const NAMED_ROOMS: usize = 12;

/// A room, and the offset of its byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    room: Position,
    offset: usize,
}

impl Place {
    pub fn new(room: Position, size: Size) -> Self {
        Self { room, offset: offset_of(room, size) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at byte {}", self.room, self.offset)
    }
}

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Magic(Vec<u8>),
    ShortHeader {
        length: usize,
    },
    TooFew {
        what: &'static str,
        count: u16,
        offset: usize,
    },
    MissingRooms {
        size: Size,
        present: usize,
        first: Place,
    },
    /// The `count` is unknown where the input is longer than was read.
    ExtraBytes {
        size: Size,
        count: Option<usize>,
    },
    OneSidedWall {
        walled: Place,
        side: Direction,
        open: Place,
    },
    OuterDoors(Vec<Place>),
    NoRoute([Place; 2]),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Magic(found) => {
                write!(f, "not a .mze file: byte 0 starts \"{}\", not \"MAZE\"", found.escape_ascii())
            }
            Self::ShortHeader { length: 0 } => {
                write!(f, "the input is empty: \"MAZE\" is missing at byte 0")
            }
            Self::ShortHeader { length } => {
                write!(f, "the input ends at byte {length}, inside the header of {HEADER_BYTES} bytes")
            }
            Self::TooFew { what, count, offset } => {
                write!(f, "the number of {what} at byte {offset} is {count}, and must be at least 2")
            }
            Self::MissingRooms { size, present, first } => write!(
                f,
                "the input is cut short: {} need {} rooms, it has {present}, and the first missing is {first}",
                Shape(*size),
                size.area()
            ),
            Self::ExtraBytes { size, count } => {
                match count {
                    Some(1) => write!(f, "1 extra byte (a final newline?)")?,
                    Some(count) => write!(f, "{count} extra bytes")?,
                    None => write!(f, "extra bytes")?,
                }
                write!(f, " at byte {}, after the last room of {}", HEADER_BYTES + size.area(), Shape(*size))
            }
            Self::OneSidedWall { walled, side, open } => write!(
                f,
                "one-sided wall: room {walled} has its {} wall, but room {open} lacks its {} wall",
                compass(*side),
                compass(side.opposite())
            ),
            Self::OuterDoors(rooms) => write_outer_doors(f, rooms),
            Self::NoRoute([entrance, exit]) => {
                write!(f, "no solution: the exit {exit} cannot be reached from the entrance {entrance}")
            }
        }
    }
}

fn write_outer_doors(f: &mut fmt::Formatter<'_>, rooms: &[Place]) -> fmt::Result {
    write!(f, "exactly 2 rooms must have an outer door, but ")?;
    match rooms.len() {
        0 => return write!(f, "none has"),
        1 => write!(f, "only 1 has: ")?,
        count => write!(f, "{count} have: ")?,
    }
    let named: Vec<String> = rooms.iter().take(NAMED_ROOMS).map(Place::to_string).collect();
    write!(f, "{}", named.join(", "))?;
    match rooms.len() - named.len() {
        0 => Ok(()),
        more => write!(f, ", and {more} more"),
    }
}

/// A size, in the header's terms.
struct Shape(Size);

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rows by {} columns", self.0.height, self.0.width)
    }
}

fn compass(side: Direction) -> &'static str {
    match side {
        Direction::Right => "East",
        Direction::Up => "North",
        Direction::Left => "West",
        Direction::Down => "South",
    }
}
