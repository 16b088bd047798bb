//! The `grader` command, from outside.

mod bomberman;
mod class;
mod command;
mod downloads;
mod laberinto;
mod limits;
mod marks;
mod pictures;
mod privacy;
mod project;
mod regrading;

mod source;
mod strict;
mod styles;
mod support;
