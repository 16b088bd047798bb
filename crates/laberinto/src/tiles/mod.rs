//! A maze as text, which can be edited by hand and which other maze tools print too.
//!
//! We write tiles with posts. Room `(x, y)` is the tile in column `2x + 1` of line `2y + 1`, counted
//! from 0. The tiles beside it are its walls or doors, and those at its corners are posts.
//!
//! ```text
//! #S###
//! #3.f#
//! ###.#
//! #0.7#
//! #E###
//! ```
//!
//! We read many styles, in four steps. The text becomes a `sheet`, a rectangle of signs. The sheet
//! becomes a `board` of walls, floor and letters, whether it holds tiles or a `drawing` in lines.
//! Then `ends` finds the start and the goal, and `read` makes the rooms.

mod board;
mod drawing;
mod ends;
mod error;
mod geometry;
mod read;
mod row;
mod sheet;
mod signs;
mod write;

pub use error::TilesError;
pub(crate) use geometry::parse_tile;
pub(crate) use read::{read, EndsAllowed};
pub(crate) use sheet::READ_LIMIT;
pub(crate) use write::write;

/// The tiles of the start and of the goal, each if the user gave it.
pub(crate) type GivenEnds = [Option<grid_core::Position>; 2];
