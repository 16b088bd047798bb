//! Directions, positions, a flat grid and dice: what `laberinto`, `bomberman` and `espejos` share.
//!
//! `x` grows to the right and `y` downwards, from 0 at the top left. Nothing here can panic: a
//! step or a look-up outside the grid gives `None`.
//!
//! ```
//! use grid_core::{Direction, Grid, Position, Size};
//!
//! let mut grid = Grid::filled(Size::new(3, 2), '.');
//! let corner = Position::new(2, 0);
//! grid.set(corner, '#');
//! assert_eq!(grid.cells(), ['.', '.', '#', '.', '.', '.']);
//! assert_eq!(grid.size().step(corner, Direction::Down), Some(Position::new(2, 1)));
//! assert_eq!(grid.size().step(corner, Direction::Right), None);
//! ```

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]
#![deny(missing_docs)]

mod dice;
mod direction;
mod grid;
mod position;
mod side;
mod sides;
mod size;

pub use dice::{fresh_seed, Dice};
pub use direction::Direction;
pub use grid::Grid;
pub use position::Position;
pub use side::Side;
pub use sides::Sides;
pub use size::Size;
