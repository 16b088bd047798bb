//! The command on a real pseudo-terminal.

mod assist;
mod clock;
mod endings;
mod puzzle;
mod records;
mod session;
mod state;
mod stored;
mod window;
