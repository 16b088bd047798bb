//! The `grader` command, from outside.

mod bomberman;
mod class;
mod command;
mod downloads;
mod laberinto;
mod limits;
mod manual;
mod marks;
mod pictures;
mod privacy;
mod project;
mod regrading;
mod sites;
mod source;
mod strict;
mod styles;
mod support;
mod teacher;
mod toolchains;
