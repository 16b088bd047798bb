//! The board and how light crosses it.

mod board;
mod board_file;
mod cell;
mod mirror;
mod port;
mod results;

pub(crate) use board::{Board, Passage};
pub(crate) use cell::{Bits, Cell, CellSet};
pub(crate) use mirror::Mirror;
pub(crate) use port::Port;
pub(crate) use results::Results;
