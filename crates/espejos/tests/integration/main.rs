//! The command, through a pipe and, where there is one, on a real pseudo-terminal.

mod command;
mod naming;
mod pipe;
mod saving;
#[cfg(unix)]
mod terminal;
