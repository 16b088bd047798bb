//! The `.mze` format, and the rules that make a maze valid.

mod decode;
mod diagnose;
mod fault;
mod invalid_maze;
mod layout;
mod place;
mod slip;

pub use fault::Fault;
pub use invalid_maze::InvalidMaze;
pub(crate) use invalid_maze::Remains;
pub(crate) use layout::{encode, READ_LIMIT};
pub use place::Place;
pub use slip::Slip;

use crate::maze::{Maze, MAX_SCORE};
use grid_core::{Grid, Sides};

/// The maze with these `walls` and `scores`, if its file would be valid.
pub(crate) fn validate(walls: &Grid<Sides>, scores: &Grid<u8>) -> Result<Maze, InvalidMaze> {
    let mut faults = Vec::new();
    decode::check_size(walls.size(), &mut faults);
    if scores.size() != walls.size() {
        faults.push(Fault::UnlikeGrids { walls: walls.size(), scores: scores.size() });
    }
    for (room, &score) in scores.size().positions().zip(scores.cells()) {
        if score > MAX_SCORE {
            faults.push(Fault::Score { room, score });
        }
    }
    if !faults.is_empty() {
        return Err(InvalidMaze::unreadable(faults));
    }
    decode::decode(&encode(walls, scores))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Maze, InvalidMaze> {
    let file = &bytes[..bytes.len().min(READ_LIMIT)];
    decode::decode(file).map_err(|invalid| diagnose::diagnose(file, invalid))
}
