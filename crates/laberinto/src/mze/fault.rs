//! The rules that a maze can break, and the words for each.

use super::layout::{self, COLUMNS_OFFSET, HEADER_BYTES, ROWS_OFFSET};
use super::{Place, Slip};
use grid_core::{Direction, Position, Size};
use std::fmt;

/// How many rooms with an outer door are named.
const NAMED_ROOMS: usize = 12;

/// One broken rule. It displays as a sentence that names the cause and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One mistake in writing the file, in place of all the faults that follow from it.
    Slip {
        /// The mistake.
        slip: Slip,
        /// The first byte of the file that shows it.
        offset: usize,
    },
    /// The file does not start with `MAZE`.
    Magic {
        /// What it starts with.
        found: Vec<u8>,
    },
    /// The file ends inside its header.
    ShortHeader {
        /// The length of the file.
        length: usize,
    },
    /// There are not 2 to 255 rows.
    Rows {
        /// How many there are.
        count: u16,
    },
    /// There are not 2 to 255 columns.
    Columns {
        /// How many there are.
        count: u16,
    },
    /// The file ends before its last room.
    MissingRooms {
        /// The size that the header states.
        size: Size,
        /// How many rooms the file has.
        present: usize,
        /// The first room that it lacks.
        first: Place,
    },
    /// The file goes on after its last room.
    ExtraBytes {
        /// The size that the header states.
        size: Size,
        /// How many bytes follow, unless the input was too long to read to its end.
        count: Option<usize>,
    },
    /// Two neighbours disagree about the wall between them.
    OneSidedWall {
        /// The room that has the wall.
        walled: Place,
        /// The side of that room where the wall is.
        side: Direction,
        /// The room that lacks it.
        open: Place,
    },
    /// Not exactly two rooms have an outer door.
    OuterDoors {
        /// Those that have one, in file order.
        rooms: Vec<Place>,
    },
    /// The exit cannot be reached.
    NoRoute {
        /// The earlier room with an outer door.
        entrance: Place,
        /// The later one.
        exit: Place,
    },
    /// The grids given to [`Maze::new`](crate::Maze::new) differ in size.
    UnlikeGrids {
        /// The size of the grid of walls.
        walls: Size,
        /// The size of the grid of scores.
        scores: Size,
    },
    /// A score given to [`Maze::new`](crate::Maze::new) is above 15.
    Score {
        /// The room that has it.
        room: Position,
        /// The score.
        score: u8,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slip { slip, offset } => write!(f, "at byte {offset}, {slip}"),
            Self::Magic { found } => {
                write!(
                    f,
                    "not a .mze file: byte 0 starts \"{}\", not \"MAZE\"",
                    found.escape_ascii()
                )
            }
            Self::ShortHeader { length: 0 } => {
                write!(f, "the input is empty: \"MAZE\" is missing at byte 0")
            }
            Self::ShortHeader { length } => {
                write!(
                    f,
                    "the input ends at byte {length}, inside the header of {HEADER_BYTES} bytes"
                )
            }
            Self::Rows { count } => write_bad_count(f, "rows", ROWS_OFFSET, *count),
            Self::Columns { count } => write_bad_count(f, "columns", COLUMNS_OFFSET, *count),
            Self::MissingRooms { size, present, first } => {
                write_cut_short(f, *size, *present, *first)
            }
            Self::ExtraBytes { size, count } => {
                match count {
                    Some(1) => write!(f, "1 extra byte")?,
                    Some(count) => write!(f, "{count} extra bytes")?,
                    None => write!(f, "extra bytes")?,
                }
                write!(
                    f,
                    " at byte {}, after the last room of {}",
                    layout::file_length(*size),
                    RowsByColumns(*size)
                )
            }
            Self::OneSidedWall { walled, side, open } => write!(
                f,
                "one-sided wall: room {walled} has its {} wall, but room {open} lacks its {} wall",
                compass(*side),
                compass(side.opposite())
            ),
            Self::OuterDoors { rooms } => write_outer_doors(f, rooms),
            Self::NoRoute { entrance, exit } => {
                write!(
                    f,
                    "no solution: the exit {exit} cannot be reached from the entrance {entrance}"
                )
            }
            Self::UnlikeGrids { walls, scores } => {
                write!(
                    f,
                    "the walls have {}, but the scores {}",
                    RowsByColumns(*walls),
                    RowsByColumns(*scores)
                )
            }
            Self::Score { room, score } => {
                write!(f, "room {room} scores {score}, and the most is 15")
            }
        }
    }
}

fn write_cut_short(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    present: usize,
    first: Place,
) -> fmt::Result {
    write!(
        f,
        "the input is cut short: {} need {} rooms, it has {present}, and the first missing is {first}",
        RowsByColumns(size),
        size.area()
    )?;
    let sides = [size.height as u8, size.width as u8];
    if sides.iter().all(|side| b"0123456789 \n".contains(side))
        && sides.iter().any(u8::is_ascii_digit)
    {
        write!(f, "; bytes 4 and 5 read \"{}\" as text: if you printed the size, write each number as one byte", sides.escape_ascii())?;
    }
    Ok(())
}

fn write_bad_count(
    f: &mut fmt::Formatter<'_>,
    what: &str,
    offset: usize,
    count: u16,
) -> fmt::Result {
    let limit = if count < 2 { "at least 2" } else { "at most 255" };
    write!(f, "the number of {what} at byte {offset} is {count}, and must be {limit}")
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
struct RowsByColumns(Size);

impl fmt::Display for RowsByColumns {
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
