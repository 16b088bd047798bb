//! New mazes from one seed: all different, and in order of rising effort.
//!
//! Users keep seeds, so which maze each one gives never changes.

use crate::shape::Silhouette;
use crate::sizes::Sizes;
use laberinto::{Algorithm, Difficulty, Grid, Maze, Recipe, RecipeError, Size};
use std::collections::HashSet;

/// The step from one maze's seed to the next: 2⁶⁴ divided by the golden ratio. With a step of 1, the
/// books of seeds 7 and 8 would have all but one maze in common.
const SEED_STEP: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

/// How many repeats in a row show that a size has no more different mazes to give.
const MOST_REPEATS: usize = 200;

/// Everything that decides the mazes.
pub struct Series {
    pub sizes: Sizes,
    pub count: usize,
    pub difficulty: Difficulty,
    pub algorithm: Algorithm,
    pub seed: i64,
}

/// Why a series cannot be made.
pub enum SeriesError {
    /// At this size, the shape does not cover two columns and two rows.
    ShapeVanishes(Size),
    /// At this size, the algorithm cannot fill the shape.
    ShapeRefused(Size, RecipeError),
    /// This size has too few different mazes.
    Exhausted { size: Size, made: usize },
}

impl Series {
    /// The mazes, each in the `shape` if there is one. `report` hears how many are made so far.
    pub fn make(
        &self,
        shape: Option<&Silhouette>,
        mut report: impl FnMut(usize),
    ) -> Result<Vec<Maze>, SeriesError> {
        let mut seeds = (0..).map(|n: i64| self.seed.wrapping_add(n.wrapping_mul(SEED_STEP)));
        let mut seen = HashSet::new();
        let mut mazes = Vec::new();
        let sizes: Vec<Size> = (0..self.count).map(|n| self.sizes.nth(n, self.count)).collect();
        for same_sizes in sizes.chunk_by(Size::eq) {
            let size = same_sizes[0];
            let rooms =
                shape.map(|shape| shape.rooms(size).ok_or(SeriesError::ShapeVanishes(size)));
            let rooms = rooms.transpose()?;
            for _ in same_sizes {
                let mut new = None;
                for seed in seeds.by_ref().take(MOST_REPEATS) {
                    let maze = self.make_one(size, rooms.as_ref(), seed)?;
                    if seen.insert(maze.walls().clone()) {
                        new = Some(maze);
                        break;
                    }
                }
                mazes.push(new.ok_or(SeriesError::Exhausted { size, made: mazes.len() })?);
                report(mazes.len());
            }
        }
        mazes.sort_by_cached_key(Maze::effort);
        Ok(mazes)
    }

    fn make_one(
        &self,
        size: Size,
        rooms: Option<&Grid<bool>>,
        seed: i64,
    ) -> Result<Maze, SeriesError> {
        let Size { width, height } = rooms.map_or(size, Grid::size);
        let recipe = Recipe::new(width as u8, height as u8, seed)
            .expect("sizes and shapes have 2 to 255 rooms a side")
            .algorithm(self.algorithm)
            .difficulty(self.difficulty);
        match rooms {
            Some(rooms) => {
                recipe.generate_in(rooms).map_err(|cause| SeriesError::ShapeRefused(size, cause))
            }
            None => Ok(recipe.generate()),
        }
    }
}
