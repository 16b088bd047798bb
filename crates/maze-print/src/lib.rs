//! Puts mazes on pages. [`run`] is the whole `maze-print` command.
//!
//! A `series` chooses each `puzzle`, with `laberinto`'s generators, in the rooms of a `tiling` that
//! a `shape` covers. Its `figure` is its lines, and a `drawing` gives those a size and ink, as an
//! SVG, a PNG or part of a page. A `book` lays its pages out, and `pdf` writes them. `bitmap` reads
//! the user's files of pixels, a `picture` is one of those or an emoji, ready to print, and
//! `typeface` turns text into glyphs.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod bitmap;
mod book;
mod cli;
mod drawing;
mod figure;
mod paper;
mod pdf;
mod picture;
mod puzzle;
mod series;
mod shape;
mod sizes;
mod tiling;
mod typeface;

pub use cli::run;
