//! Works out a chain of explosions on a text board.
//!
//! [`Board::read`] turns text into a board, [`Board::detonate`] sets off one bomb and all that it
//! reaches, and [`Board::write`] gives the text back. Each takes time in proportion to the size of
//! the board, whatever is on it. [`run`] is the whole `bomberman` command.
//!
//! ```
//! use bomberman::{Board, Cell, Position};
//!
//! let mut board: Board = "B2 _ B1\n R _ F2\n F1 _ W\n".parse()?;
//! let detonation = board.detonate_and_report(Position::new(0, 0))?;
//!
//! assert_eq!(detonation.bombs, [Position::new(0, 0), Position::new(2, 0)]);
//! assert_eq!(detonation.enemies_left, 2);
//! assert_eq!(board.cell(Position::new(2, 1)), Some(Cell::Enemy(1)));
//! assert_eq!(board.to_string(), "_ _ _\nR _ F1\nF1 _ W\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To learn the rules from the source, read `src/rules.rs`, which follows the fire one cell at a
//! time. `src/blast` reaches the same board much faster, `src/board` reads and writes the text,
//! `src/rank`, `src/report`, `src/svg` and `src/deal` serve the options, and only `src/cli` opens
//! files.

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]
#![deny(missing_docs)]

mod blast;
mod board;
mod cli;
mod deal;
mod rank;
mod report;
mod rules;
mod svg;

#[cfg(test)]
mod agreement;
#[cfg(test)]
#[path = "../tests/samples/mod.rs"]
mod samples;

pub use blast::{DetonateError, Detonation};
pub use board::{Board, Cell, Dialect, ReadError};
pub use cli::run;
pub use grid_core::{Direction, Position, Size};
