//! The logic puzzle of `espejos`, and `--explain`.
//!
//! A `Game` is a board and a list of moves, which is all that undo and saving need. An `Interface`
//! holds what is neither undone nor saved, such as the cursor and an open hint, and turns keys into
//! moves. `draw` makes a screen of the two. A [`Session`] adds the files and the clock.

#![forbid(unsafe_code)]

mod board_view;
mod canvas;
mod draw;
mod game;
mod hint;
mod interface;
mod keys;
mod lesson;
mod letters;
mod marks;
mod menu;
mod messages;
mod narration;
mod pages;
mod palette;
mod panel;
mod picture;
mod records;
mod saved;
mod session;
mod storage;
#[cfg(test)]
mod tests;
mod words;

pub use narration::explanation;
pub use session::{records_report, Session, SessionOptions};
