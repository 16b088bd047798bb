//! A maze as a text of tiles, which can be edited by hand and which other maze tools print too.
//!
//! Room `(x, y)` is the tile in column `2x + 1` of line `2y + 1`, counted from 0. The tiles beside
//! it are its walls or doors, and those at its corners are posts.
//!
//! ```text
//! #S###
//! #3.f#
//! ###.#
//! #0.7#
//! #E###
//! ```

mod error;
mod geometry;
mod read;
mod sheet;
mod write;

pub use error::TilesError;
pub(crate) use read::read;
pub(crate) use sheet::READ_LIMIT;
pub(crate) use write::write;
