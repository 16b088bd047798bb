//! A screen of cells, and the grid that both games draw on it. Nothing here knows of a terminal.

mod ascii;
mod canvas;
pub(crate) mod grid;

pub(crate) use ascii::to_ascii;
pub(crate) use canvas::{Glyph, Screen, Style, SIZE};
