//! Where a fault is.

use super::layout::HEADER_BYTES;
use grid_core::{Position, Size};
use std::fmt;

/// A room, and the offset of its byte in the `.mze` file. It displays as `(1, 0) at byte 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The room's column and row.
    pub room: Position,
    /// How many bytes come before the room's.
    pub offset: usize,
}

impl Place {
    pub(super) fn new(room: Position, size: Size) -> Self {
        let rooms_before = usize::from(room.y) * usize::from(size.width) + usize::from(room.x);
        Self { room, offset: HEADER_BYTES + rooms_before }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at byte {}", self.room, self.offset)
    }
}
