//! Which tile stands for what.

use grid_core::{Direction, Position, Size};

/// How the rooms of a maze lie among its tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Rooms alternate with walls or doors, and there is a post at each corner.
    Posts,
    /// Each tile is a room, and a wall tile is a room that nothing leads to.
    Free,
}

impl Layout {
    /// The room that `tile` is, or whose outer door it is.
    pub fn room_of(self, tile: Position) -> Position {
        match self {
            Self::Posts => {
                Position::new(tile.x.saturating_sub(1) / 2, tile.y.saturating_sub(1) / 2)
            }
            Self::Free => tile,
        }
    }
}

/// The tile of `room`, in a layout with posts.
pub(super) fn tile_of(room: Position) -> Position {
    Position::new(2 * room.x + 1, 2 * room.y + 1)
}

/// The tiles of a maze of `size`, in a layout with posts.
pub(super) fn tiles_for(size: Size) -> Size {
    Size::new(2 * size.width + 1, 2 * size.height + 1)
}

pub(super) fn is_room(tile: Position) -> bool {
    tile.x % 2 == 1 && tile.y % 2 == 1
}

pub(super) fn is_post(tile: Position) -> bool {
    tile.x % 2 == 0 && tile.y % 2 == 0
}

/// A side on which `place` touches the outside of a grid of `size`, if there is one.
pub(super) fn outward_side(size: Size, place: Position) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&side| size.step(place, side).is_none())
}

/// Reads a column and a row, written as `X,Y`.
pub(crate) fn parse_tile(text: &str) -> Option<Position> {
    let (x, y) = text.split_once(',')?;
    Some(Position::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}
