//! Reads and writes a rectangular maze as text.
//!
//! ```
//! let maze = maze_text::read(b"#S###\n#3.f#\n###.#\n#0.7#\n#E###\n", &Default::default())?;
//! assert_eq!(maze.scores.cells(), [3, 15, 0, 7]);
//! # Ok::<(), maze_text::Error>(())
//! ```
//!
//! The reader never guesses. Every character must have a meaning, and a text that could show
//! another maze is refused. `text` decodes the file, and `extra_lines` refuses headers and the like.
//! Then `tiles` or `drawing` makes a `board`, on which `ends` finds the start and the goal, `floor`
//! checks the tiles that are left, and `read` makes the rooms.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod board;
mod drawing;
mod ends;
mod error;
mod extra_lines;
mod floor;
mod layout;
mod read;
mod rows;
mod signs;
mod text;
mod tiles;
mod write;

pub use error::{Error, Spot};
pub use read::{read, Options, TextMaze};
pub use text::{parse_position, MAX_BYTES};
pub use write::{write_drawing, write_tiles};
