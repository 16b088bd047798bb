//! The two fronts on a game: a terminal and a pipe.

mod events;
pub(crate) mod painter;
pub(crate) mod pipe;
pub(crate) mod raw_mode;
pub(crate) mod terminal;
