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
pub(crate) use layout::READ_LIMIT;
pub use place::Place;
pub use slip::Slip;

use crate::maze::{Maze, MAX_SCORE};
use grid_core::{Grid, Sides};

impl Maze {
    /// The maze with these `walls` and `scores`. Its ends are the two rooms with an outer door.
    ///
    /// # Errors
    ///
    /// If the grids differ in size, a score is above 15, or the maze's `.mze` file would be invalid.
    pub fn new(walls: &Grid<Sides>, scores: &Grid<u8>) -> Result<Self, InvalidMaze> {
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
        decode::decode(&layout::encode(walls, scores))
    }

    /// Reads a `.mze` file.
    ///
    /// # Errors
    ///
    /// If it breaks any rule of the format, or has no route from its entrance to its exit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidMaze> {
        let file = &bytes[..bytes.len().min(READ_LIMIT)];
        decode::decode(file).map_err(|invalid| diagnose::diagnose(file, invalid))
    }

    /// Says why a `.mze` file cannot hold this maze, if it cannot.
    pub(crate) fn check_fits_mze(&self) -> Result<(), String> {
        let Some(room) = self.inner_end() else { return Ok(()) };
        Err(format!(
            "a .mze file cannot hold this maze: its ends must be gaps in the border, and the end in \
             room {room} is inside. Every other format can show it"
        ))
    }

    /// The `.mze` file of this maze. With an [inner end](Self::inner_end) the file is invalid, since
    /// it lacks an outer door: [`write`](Self::write) refuses such a maze.
    pub fn to_bytes(&self) -> Vec<u8> {
        layout::encode(self.walls(), self.scores())
    }
}
