//! Puts mazes on pages. [`run`] is the whole `maze-print` command.
//!
//! `laberinto` makes each maze and `maze-svg` draws it. This crate chooses the mazes (`series` and
//! `shape`), and puts their pictures into a PDF (`book`) or into a file of their own (`picture`).

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod book;
mod cli;
mod paper;
mod picture;
mod series;
mod shape;
mod sizes;

pub use cli::run;
