//! Works out a chain of explosions on a text board.
//!
//! [`Board::read`] turns text into a board, [`Board::detonate`] sets off one bomb and all that it
//! reaches, and [`Board::write`] gives the text back. Each takes time in proportion to the size of
//! the board, whatever is on it. [`run`] is the whole `bomberman` command.
//!
//! ```
//! use bomberman::{Board, Dialect, Position};
//!
//! let text = "B2 _ B1\n R _ F2\n F1 _ W\n";
//! let mut board = Board::read(text.as_bytes(), Dialect::Original)?;
//! board.detonate(Position::new(0, 0))?;
//!
//! let mut result = Vec::new();
//! board.write(&mut result)?;
//! assert_eq!(result, b"_ _ _\nR _ F1\nF1 _ W\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]
#![deny(missing_docs)]

mod blast;
mod board;
mod cli;

pub use blast::DetonateError;
pub use board::{Board, Dialect, ReadError};
pub use cli::run;
pub use grid_core::Position;
