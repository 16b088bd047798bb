//! A game of lasers and hidden mirrors.

pub mod deal;
mod rules;

pub use rules::{Board, Cell, CellSet, Mirror, Port, Results};
