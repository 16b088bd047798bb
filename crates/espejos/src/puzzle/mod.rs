//! The puzzle screen, and `--explain`.
//!
//! A [`Game`] is a board and a list of moves, which is all that undo and saving need. An
//! [`Interface`] holds what is neither undone nor saved, such as the cursor and an open hint, and
//! turns keys into moves. [`draw()`] makes a screen of the two. The [`Menu`] and the lesson each take
//! the whole screen while the game waits behind them.

mod canvas;
mod draw;
mod game;
mod hint;
mod interface;
mod lesson;
mod marks;
mod menu;
mod narration;
mod pages;
mod palette;
mod panel;
mod picture;
pub(crate) mod records;
mod saved;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod wrap;

pub(crate) use draw::draw;
pub(crate) use game::Game;
pub(crate) use interface::{Errand, Interface, Keeping};
pub(crate) use menu::{Choice, Menu};
pub(crate) use narration::explanation;
pub(crate) use saved::differ_only_in_time;
