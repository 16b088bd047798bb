//! The command, on a real pseudo-terminal and through a pipe.

mod assist;
mod endings;
mod pipe;
mod session;
mod window;
