//! A game of lasers and hidden mirrors, cloned cell for cell from an 8086 original.
//!
//! A [`Board`] holds the mirrors and traces the lasers. [`deal`] makes boards from a seed, and
//! [`deduction`] works back from the lasers' [`Results`] to the mirrors. [`run`] is the whole
//! `espejos` command, screen and all.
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

mod cli;
pub mod deal;
pub mod deduction;
mod front;
mod game;
mod rules;
mod screen;

pub use cli::run;
pub use rules::{Board, BoardFileError, Cell, CellSet, Mirror, Port, Results};
