//! Mirrors on cells, and the rays between them.

use super::{Cell, CellSet, Mirror, Port, Results};
use grid_core::Direction;
use std::iter;

/// Which mirror, if any, stands on each cell. It parses from, and displays as, a board file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([Option<Mirror>; Cell::COUNT]);

/// A ray's passage through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The cell that the ray is in.
    pub cell: Cell,
    /// The way that the ray is going as it enters the cell.
    pub heading_in: Direction,
    /// The way that it is going as it leaves.
    pub heading_out: Direction,
}

impl Passage {
    /// Whether a straight mirror sends the ray back here.
    pub fn is_reversal(self) -> bool {
        self.heading_out == self.heading_in.opposite()
    }
}

impl Board {
    /// The board without mirrors.
    pub const EMPTY: Self = Self([None; Cell::COUNT]);

    /// The eight mirrors of the 8086 game's debug mode.
    pub fn debug() -> Self {
        use Mirror::{Backslash, Horizontal, Slash, Vertical};
        let mirrors = [
            (1, 3, Vertical),
            (2, 6, Backslash),
            (3, 1, Slash),
            (4, 7, Horizontal),
            (6, 2, Slash),
            (6, 4, Backslash),
            (7, 6, Slash),
            (8, 8, Backslash),
        ];
        mirrors.into_iter().fold(Self::EMPTY, |board, (row, column, mirror)| {
            board.with(Cell::new(row, column).expect("the list is on the board"), Some(mirror))
        })
    }

    /// The mirror on `cell`.
    pub const fn get(&self, cell: Cell) -> Option<Mirror> {
        self.0[cell.index()]
    }

    /// This board with `content` on `cell`.
    pub const fn with(mut self, cell: Cell, content: Option<Mirror>) -> Self {
        self.0[cell.index()] = content;
        self
    }

    /// The cells that hold a mirror.
    pub fn cells(&self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell).is_some()).collect()
    }

    /// The port where the ray of `laser` comes out.
    pub fn fire(&self, laser: Port) -> Port {
        self.path(laser).last().map_or(laser, |last| Port::ahead_of(last.cell, last.heading_out))
    }

    /// Fires every laser.
    pub fn results(&self) -> Results {
        let mut lasers = Port::all();
        let exits =
            std::array::from_fn(|_| self.fire(lasers.next().expect("a port for each exit")));
        Results::new(exits)
    }

    /// The cells that the ray of `laser` crosses, in order. It always ends: light can be run
    /// backwards, so a ray that came in from outside cannot join a closed loop.
    pub fn path(&self, laser: Port) -> impl Iterator<Item = Passage> + '_ {
        let cross = |cell, heading_in| {
            let heading_out =
                self.get(cell).map_or(heading_in, |mirror| mirror.deflect(heading_in));
            Passage { cell, heading_in, heading_out }
        };
        let (first, heading) = laser.entry();
        iter::successors(Some(cross(first, heading)), move |last| {
            last.cell.neighbour(last.heading_out).map(|next| cross(next, last.heading_out))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal;

    #[test]
    fn a_ray_crosses_an_empty_board_in_a_straight_line() {
        for (laser, exit) in [(1, 24), (8, 17), (9, 32), (16, 25), (20, 5), (30, 11)] {
            assert_eq!(Board::EMPTY.fire(Port::new(laser).unwrap()).number(), exit);
        }
    }

    #[test]
    fn firing_from_the_exit_runs_the_same_path_backwards() {
        for seed in 0..300 {
            let board = deal::random(1 + seed as usize % 32, seed);
            for laser in Port::all() {
                let mut reversed: Vec<_> = board
                    .path(board.fire(laser))
                    .map(|step| Passage {
                        cell: step.cell,
                        heading_in: step.heading_out.opposite(),
                        heading_out: step.heading_in.opposite(),
                    })
                    .collect();
                reversed.reverse();
                assert_eq!(board.path(laser).collect::<Vec<_>>(), reversed, "seed {seed}, {laser}");
            }
        }
    }
}
