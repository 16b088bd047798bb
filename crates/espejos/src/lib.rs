//! A game of lasers and hidden mirrors: a clone of an 8086 game, and a logic puzzle on its board.
//!
//! The library is only the body of the `espejos` command. Each module uses none that comes after it:
//!
//! | module | holds |
//! |---|---|
//! | `rules` | The board, its mirrors and ports, and how light crosses it. |
//! | `search` | Two exhaustive searches: is there a second answer, and do these marks fit? |
//! | `deal` | Boards from a seed or a date, and the rules of deduction that give a board its level. |
//! | `front` | A screen of cells, and the terminal or pipe that shows it. It knows no game. |
//! | `classic` | The assignment: the 8086 game, with its screen and its words. Start here. |
//! | `puzzle` | The puzzle: its game, interface, hints, lesson, menu, records and words. |
//! | `cli` | The options, the files and the clock. |

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod classic;
mod cli;
mod deal;
mod front;
mod puzzle;
mod rules;
mod search;

pub use cli::run;
