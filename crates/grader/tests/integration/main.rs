//! The `grader` command, from outside.

mod bomberman;
mod class;
mod command;
mod laberinto;
mod pictures;
mod runner;
mod source;
mod strict;
mod styles;
mod support;
