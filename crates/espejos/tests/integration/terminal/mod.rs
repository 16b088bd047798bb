//! The command on a real pseudo-terminal.

mod assist;
mod endings;
mod puzzle;
mod session;
mod state;
mod window;
