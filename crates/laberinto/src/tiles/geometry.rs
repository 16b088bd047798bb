//! Which tile stands for what.

use grid_core::{Position, Size};

pub(super) const WALL: char = '#';

/// The tile of `room`.
pub(super) fn tile_of(room: Position) -> Position {
    Position::new(2 * room.x + 1, 2 * room.y + 1)
}

/// The tiles of a maze of `size`.
pub(super) fn tiles_for(size: Size) -> Size {
    Size::new(2 * size.width + 1, 2 * size.height + 1)
}
