//! The arguments X and Y.

use super::failure::Failure;
use crate::board::{quote, MAX_SIDE};
use grid_core::Position;
use std::ffi::OsStr;
use std::num::{IntErrorKind, ParseIntError};

/// Reads the position of the first bomb.
pub(super) fn position(x: &OsStr, y: &OsStr) -> Result<Position, Failure> {
    Ok(Position::new(coordinate('X', x)?, coordinate('Y', y)?))
}

/// Reads the coordinate on one axis.
fn coordinate(axis: char, text: &OsStr) -> Result<u16, Failure> {
    let text = text.to_string_lossy();
    let problem = match text.trim().parse::<i64>().as_ref().map_err(ParseIntError::kind) {
        Ok(&number) if (0..MAX_SIDE.into()).contains(&number) => return Ok(number as u16),
        Ok(i64::MIN..=-1) | Err(IntErrorKind::NegOverflow) => "is negative: coordinates start at 0",
        Ok(_) | Err(IntErrorKind::PosOverflow) => "is off the board",
        Err(_) => "is not a whole number",
    };
    Err(Failure::Coordinate { axis, quoted: quote(text.as_bytes()), problem })
}
