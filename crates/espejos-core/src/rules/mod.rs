//! The board and how light crosses it.

mod board;
mod board_file;
mod cell;
mod mirror;
mod port;
mod results;

pub use board::{Board, Passage};
pub use cell::{Bits, Cell, CellSet};
pub use mirror::Mirror;
pub use port::Port;
pub use results::Results;
