//! A game of lasers and hidden mirrors.

pub mod deal;
pub mod deduction;
mod rules;

pub use rules::{Board, Cell, CellSet, Mirror, Port, Results};
