//! New mazes from one seed: all different, and in order of rising effort.
//!
//! Users keep seeds, so which maze each one gives never changes.

mod levels;
mod maker;

pub use levels::Levels;
pub use maker::Maker;

use crate::puzzle::{EndsKind, Region};
use crate::shape::Shape;
use crate::sizes::{MazeSize, Sizes};
use crate::tiling::{AnyTiling, GridKind, Round};
use laberinto::{Algorithm, Difficulty, Grid, Recipe, RecipeError};
use rayon::prelude::*;

/// Everything that decides the mazes, but their shape.
pub struct Series {
    pub grid: GridKind,
    /// Rings for a round grid, and columns and rows for any other.
    pub sizes: Sizes,
    pub count: usize,
    pub levels: Levels,
    pub algorithm: Algorithm,
    pub ends: EndsKind,
    pub seed: i64,
}

/// A series that is ready to be made: the rooms at each of its sizes are known.
pub struct Plan {
    regions: Vec<(MazeSize, Region)>,
    requests: Vec<Request>,
    algorithm: Algorithm,
    seed: i64,
    /// The most steps that Wilson's random walks may take for one maze.
    walk_steps: u64,
}

/// What one maze is to be.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Request {
    region: usize,
    difficulty: Difficulty,
}

/// Why a series cannot be made.
pub enum SeriesError {
    /// At this size, the shape does not cover two columns and two rows.
    ShapeVanishes(MazeSize),
    /// At this size, the algorithm cannot fill the shape.
    ShapeRefused(MazeSize, RecipeError),
    /// This size has too few different mazes.
    Exhausted { size: MazeSize, made: usize, count: usize },
}

/// What a section adds to the seed of its book. It depends on the section's own `title` and not on
/// its place, so other sections may come, go and move. `earlier_uses` counts the earlier sections of
/// that title. The first section with no title adds nothing, and has the mazes of the options.
pub fn seed_offset(title: &str, earlier_uses: usize) -> i64 {
    /// Any large odd number would mix the bytes as well.
    const MIXER: u64 = 0xd134_2543_de82_ef95;
    let mix = |hash: u64, byte: u8| (hash.rotate_left(23) ^ u64::from(byte)).wrapping_mul(MIXER);
    title.bytes().fold((earlier_uses as u64).wrapping_mul(MIXER), mix) as i64
}

impl Series {
    /// The plan for these mazes, each in the `shape` if there is one.
    pub fn plan(&self, shape: Option<&dyn Shape>) -> Result<Plan, SeriesError> {
        let sizes = self.different_sizes();
        let regions = sizes.par_iter().map(|&size| {
            let (tiling, rooms) =
                self.rooms(size, shape).ok_or(SeriesError::ShapeVanishes(size))?;
            Ok((size, Region::new(tiling, rooms, self.ends)))
        });
        let request = |index| {
            let region = sizes.iter().position(|&size| size == self.sizes.nth(index, self.count));
            let difficulty = self.levels.nth(index, self.count);
            Request { region: region.expect("each size has a region"), difficulty }
        };
        Ok(Plan {
            regions: regions.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?,
            requests: (0..self.count).map(request).collect(),
            algorithm: self.algorithm,
            seed: self.seed,
            // Only a shape can hold the walks up for long.
            walk_steps: if shape.is_some() { Recipe::MAX_WALK_STEPS } else { u64::MAX },
        })
    }

    /// The sizes of its mazes, from the smallest.
    pub fn different_sizes(&self) -> Vec<MazeSize> {
        let mut sizes: Vec<_> = (0..self.count).map(|n| self.sizes.nth(n, self.count)).collect();
        sizes.dedup();
        sizes
    }

    /// The tiling and the rooms of a maze of `size`, unless the `shape` covers too few.
    fn rooms(&self, size: MazeSize, shape: Option<&dyn Shape>) -> Option<(AnyTiling, Grid<bool>)> {
        match size {
            MazeSize::Rings(rings) => {
                let round = Round::new(rings);
                let rooms = round.rooms();
                Some((AnyTiling::Round(round.into()), rooms))
            }
            MazeSize::Rows(size) => {
                let tiling = self.grid.in_rows().expect("a round maze is measured in rings");
                let rooms = match shape {
                    Some(shape) => shape.rooms(&tiling, size)?,
                    None => Grid::filled(size, true),
                };
                Some((tiling, rooms))
            }
        }
    }
}
