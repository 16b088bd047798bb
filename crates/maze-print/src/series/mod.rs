//! New mazes from one seed: all different, and in order of rising effort. Where several shapes take
//! turns, each has a series of its own, and the mazes keep the order of the shapes.
//!
//! Users keep seeds, so which maze each one gives never changes.

mod levels;
mod maker;

pub use levels::Levels;
pub use maker::Maker;

use crate::puzzle::{EndsKind, Region, Underlay};
use crate::shape::Shape;
use crate::sizes::{MazeSize, Sizes};
use crate::tiling::{AnyTiling, GridKind, Round};
use laberinto::{Algorithm, Difficulty, Grid, Recipe, RecipeError};
use rayon::prelude::*;
use std::iter::StepBy;
use std::ops::Range;
use std::sync::Arc;

/// Everything that decides the mazes, but their shape.
#[derive(Clone)]
pub struct Series {
    pub grid: GridKind,
    /// Rings for a round grid, and columns and rows for any other.
    pub sizes: Sizes,
    /// The number of mazes that the ranges of sizes and levels are spread over.
    pub count: usize,
    /// The indices of those that this series makes.
    pub turns: StepBy<Range<usize>>,
    pub levels: Levels,
    pub algorithm: Algorithm,
    pub ends: EndsKind,
    pub seed: i64,
}

/// A series that is ready to be made: the rooms at each of its sizes are known.
pub struct Plan {
    requests: Vec<Request>,
    sorts_by_effort: bool,
    algorithm: Algorithm,
    seed: i64,
    /// The most steps that Wilson's random walks may take for one maze.
    walk_steps: u64,
}

/// What one maze is to be.
#[derive(Clone)]
struct Request {
    size: MazeSize,
    region: Arc<Region>,
    difficulty: Difficulty,
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.region, &other.region) && self.difficulty == other.difficulty
    }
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
    /// Shares its mazes among so many `shapes`. A shape whose turn never comes gets no series.
    pub fn in_turns(&self, shapes: usize) -> impl Iterator<Item = Self> + '_ {
        let turns = move |first| (first..self.count).step_by(shapes);
        (0..shapes.min(self.count)).map(move |first| Self { turns: turns(first), ..self.clone() })
    }

    /// The plan for these mazes, each in the `shape` if there is one.
    pub fn plan(&self, shape: Option<&dyn Shape>) -> Result<Plan, SeriesError> {
        let sizes = self.different_sizes();
        let regions: Vec<_> =
            sizes.par_iter().map(|&size| self.region(size, shape).map(Arc::new)).collect();
        let request = |index| {
            let size = self.sizes.nth(index, self.count);
            let region = sizes.iter().position(|&it| it == size).expect("each size has a region");
            let region = regions[region].clone().ok_or(SeriesError::ShapeVanishes(size))?;
            Ok(Request { size, region, difficulty: self.levels.nth(index, self.count) })
        };
        Ok(Plan {
            requests: self.turns.clone().map(request).collect::<Result<_, _>>()?,
            sorts_by_effort: true,
            algorithm: self.algorithm,
            seed: self.seed,
            // Only a shape can hold the walks up for long.
            walk_steps: if shape.is_some() { Recipe::MAX_WALK_STEPS } else { u64::MAX },
        })
    }

    /// The sizes of its mazes, from the smallest.
    pub fn different_sizes(&self) -> Vec<MazeSize> {
        let mut sizes: Vec<_> = self.turns.clone().map(|n| self.sizes.nth(n, self.count)).collect();
        sizes.dedup();
        sizes
    }

    /// The rooms of a maze of `size`, unless the `shape` covers too few.
    fn region(&self, size: MazeSize, shape: Option<&dyn Shape>) -> Option<Region> {
        let size = match size {
            MazeSize::Rings(rings) => {
                let round = Round::new(rings);
                let rooms = round.rooms();
                return Some(Region::new(AnyTiling::Round(round.into()), rooms, None, self.ends));
            }
            MazeSize::Rows(size) => size,
        };
        let tiling = self.grid.in_rows().expect("a round maze is measured in rings");
        let Some(shape) = shape else {
            return Some(Region::new(tiling, Grid::filled(size, true), None, self.ends));
        };
        let (rooms, place) = shape.rooms(&tiling, size)?;
        let underlay = shape.picture().map(|picture| Underlay { picture, place });
        Some(Region::new(tiling, rooms, underlay, self.ends))
    }
}

impl Plan {
    pub fn count(&self) -> usize {
        self.requests.len()
    }

    /// One plan that takes a maze from each of `plans` in turn. They differ only in their requests.
    pub fn in_turn(plans: &[Self]) -> Self {
        let count = plans.iter().map(Self::count).sum();
        let request = |n: usize| plans[n % plans.len()].requests[n / plans.len()].clone();
        let requests = (0..count).map(request).collect();
        Self { requests, sorts_by_effort: plans.len() == 1, ..plans[0] }
    }
}
