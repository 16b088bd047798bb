//! The board and how light crosses it.

mod board;
mod board_file;
mod cell;
mod mirror;
mod port;

pub use board::{Board, Results};
pub use board_file::BoardFileError;
pub use cell::{Cell, CellSet};
pub use mirror::Mirror;
pub use port::Port;
