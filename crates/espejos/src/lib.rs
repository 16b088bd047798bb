//! A clone of an 8086 game of lasers and hidden mirrors. This library is the body of the command.
//!
//! | module | holds |
//! |---|---|
//! | `classic` | The assignment: the 8086 game, with its screen and its words. Start here. |
//! | `front` | The terminal or the pipe on which a game is played. It knows no game. |
//! | `cli` | The options. |
//!
//! The board's rules are in `espejos-core`, and the logic puzzle is in `espejos-puzzle`.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod classic;
mod cli;
mod front;

pub use cli::run;
