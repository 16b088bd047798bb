//! A game of lasers and hidden mirrors: a logic puzzle, and a clone of its 8086 original.
//!
//! A [`Board`] holds the mirrors and traces the lasers, and [`deal`] makes boards from a seed. Two
//! modules work back from the lasers' [`Results`] to the mirrors: [`reasoner`] by steps that a
//! person can follow, and [`deduction`] by exhaustive search. [`run`] is the whole `espejos`
//! command, screens and all.
//!
//! ```
//! use espejos::{deal, deduction, Board, Port};
//!
//! let board = Board::debug();
//! assert_eq!(Port::new(1).map(|laser| board.fire(laser)), Port::new(30));
//!
//! // Other cells give the same 32 results, so this board cannot be won by reasoning alone.
//! let rival = deduction::rival(&board).expect("the debug board has rivals");
//! assert_eq!(rival.results(), board.results());
//!
//! let unique = deal::unique(8, 2026).expect("8 mirrors are within the maximum");
//! assert_eq!(deduction::rival(&unique), None);
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod classic;
mod cli;
pub mod deal;
pub mod deduction;
mod dice;
mod front;
mod play;
mod puzzle;
pub mod reasoner;
mod recipe;
mod rules;
mod screen;
mod search;
mod unique;
mod words;

pub use cli::run;
pub use grid_core::Direction;
pub use rules::{Board, BoardFileError, Cell, CellSet, Mirror, Passage, Port, Results};
