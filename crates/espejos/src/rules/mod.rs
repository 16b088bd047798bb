//! The board and how light crosses it.

mod board;
mod cell;
mod mirror;
mod port;

pub use board::{Board, Results};
pub use cell::{Cell, CellSet};
pub use mirror::Mirror;
pub use port::Port;
