//! Puts mazes on pages. [`run`] is the whole `maze-print` command.
//!
//! `laberinto` makes each maze and `maze-svg` draws it. This crate chooses the mazes (`series` and
//! `shape`), and puts their pictures into a PDF (`book`) or into a file of their own (`picture`).
//! `bitmap` reads the user's pictures, and `typeface` turns text into glyphs.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod bitmap;
mod book;
mod cli;
mod paper;
mod picture;
mod series;
mod shape;
mod sizes;
mod typeface;

pub use cli::run;
