//! The `grader` command, from outside.

mod bomberman;
mod class;
mod command;
mod laberinto;
mod pictures;
mod privacy;
mod project;
mod regrading;
mod runner;
mod source;
mod strict;
mod styles;
mod support;
