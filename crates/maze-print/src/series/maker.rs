//! Makes the mazes of a run, on every core.
//!
//! The seeds are taken in turn, and one that repeats a maze is passed over. That is rare, so a batch
//! of mazes is made ahead as if it never happened. They are then accepted one by one, and what a
//! repeat has put out of step is made again. The result is that of a single core.

use super::{Plan, Request, SeriesError};
use crate::puzzle::Puzzle;
use laberinto::{Grid, RecipeError, Sides};
use rayon::prelude::*;
use std::collections::HashSet;

/// The step from one maze's seed to the next: 2⁶⁴ divided by the golden ratio. With a step of 1, the
/// books of seeds 7 and 8 would have all but one maze in common.
const SEED_STEP: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

/// How many mazes are made ahead, at most.
const LARGEST_BATCH: usize = 64;

/// How many repeats in a row show that a size has no more different mazes to give.
const MOST_REPEATS: usize = 200;

/// Repeats of large mazes are slow, so they also end a series once they outweigh the new mazes by
/// this many rooms. That is a few seconds of work.
const MOST_REPEATED_ROOMS: usize = 4_000_000;

/// The mazes of a run so far.
#[derive(Default)]
pub struct Maker {
    seen: HashSet<Grid<Sides>>,
    new_rooms: usize,
    repeated_rooms: usize,
}

impl Maker {
    /// The mazes of `plan`, which differ from all that were made before. Each is `report`ed.
    pub fn make(&mut self, plan: &Plan, report: impl Fn()) -> Result<Vec<Puzzle>, SeriesError> {
        let (mut mazes, count) = (Vec::new(), plan.requests.len());
        let (mut seed, mut repeats) = (plan.seed, 0);
        while mazes.len() < count {
            // The batches start small, so that a shape that is too slow is refused at once.
            let length = (mazes.len() + 1).min(LARGEST_BATCH).min(count - mazes.len());
            let batch = &plan.requests[mazes.len()..][..length];
            for (request, attempt) in batch.iter().zip(plan.attempt_batch(batch, seed)) {
                if *request != plan.requests[mazes.len()] {
                    break;
                }
                let size = request.size;
                let maze = attempt.map_err(|cause| SeriesError::ShapeRefused(size, cause))?;
                seed = seed.wrapping_add(SEED_STEP);
                if self.is_new(&maze) {
                    mazes.push(maze);
                    repeats = 0;
                    report();
                } else {
                    repeats += 1;
                }
                let is_wasteful = self.repeated_rooms > MOST_REPEATED_ROOMS + self.new_rooms;
                if repeats == MOST_REPEATS || is_wasteful {
                    return Err(SeriesError::Exhausted { size, made: mazes.len(), count });
                }
            }
        }
        if plan.sorts_by_effort {
            mazes.sort_by_key(|maze| maze.effort);
        }
        Ok(mazes)
    }

    /// Whether `maze` is seen for the first time. It is counted either way.
    fn is_new(&mut self, maze: &Puzzle) -> bool {
        let is_new = self.seen.insert(maze.doors.clone());
        let rooms = if is_new { &mut self.new_rooms } else { &mut self.repeated_rooms };
        *rooms += maze.doors.size().area();
        is_new
    }
}

impl Plan {
    fn attempt(&self, request: &Request, seed: i64) -> Result<Puzzle, RecipeError> {
        request.region.puzzle(self.algorithm, request.difficulty, seed, self.walk_steps)
    }

    /// A maze for each of `requests`, with the seeds from `first_seed` on.
    fn attempt_batch(
        &self,
        requests: &[Request],
        first_seed: i64,
    ) -> Vec<Result<Puzzle, RecipeError>> {
        let seed = |index: usize| first_seed.wrapping_add(SEED_STEP.wrapping_mul(index as i64));
        let numbered = requests.par_iter().enumerate();
        numbered.map(|(index, request)| self.attempt(request, seed(index))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::EndsKind;
    use crate::series::{Levels, Series};
    use crate::shape::{BuiltIn, Shape};
    use crate::tiling::GridKind;
    use laberinto::Algorithm;

    fn wilson(grid: GridKind, shape: Option<BuiltIn>, sizes: &str, count: usize) -> Plan {
        let (levels, algorithm, ends) = (Levels::MEDIUM, Algorithm::Wilson, EndsKind::TopBottom);
        let (sizes, turns) = (sizes.parse().unwrap(), (0..count).step_by(1));
        let series = Series { grid, sizes, count, turns, levels, algorithm, ends, seed: 1 };
        let shape = shape.map(BuiltIn::silhouette);
        series.plan(shape.as_ref().map(|shape| shape as &dyn Shape)).ok().unwrap()
    }

    #[test]
    fn batches_give_the_mazes_of_one_seed_after_another_even_where_many_repeat() {
        let plan = wilson(GridKind::Square, None, "3x3..4x4", 80);
        let mut seeds = (0..).map(|n| SEED_STEP.wrapping_mul(n).wrapping_add(1));
        let mut expected: Vec<Puzzle> = Vec::new();
        for request in &plan.requests {
            let mut mazes = seeds.by_ref().map(|seed| plan.attempt(request, seed).unwrap());
            let new = mazes.find(|maze| expected.iter().all(|old| old.doors != maze.doors));
            expected.push(new.unwrap());
        }
        assert_ne!(seeds.next(), Some(SEED_STEP.wrapping_mul(80).wrapping_add(1)), "none repeated");
        expected.sort_by_key(|maze| maze.effort);
        let made = Maker::default().make(&plan, || ()).ok().unwrap();
        assert!(made.iter().map(|maze| &maze.doors).eq(expected.iter().map(|maze| &maze.doors)));
    }

    #[test]
    fn each_maze_has_the_same_limit_on_wilsons_walks() {
        let make = |walk_steps| {
            let plan = wilson(GridKind::Square, Some(BuiltIn::Circle), "9x9", 50);
            Maker::default().make(&Plan { walk_steps, ..plan }, || ())
        };
        assert!(make(50_000).is_ok(), "all the mazes together take more than that");
        assert!(matches!(make(1000), Err(SeriesError::ShapeRefused(_, RecipeError::WalksTooLong))));
    }

    #[test]
    fn no_book_in_a_built_in_shape_comes_near_that_limit() {
        for grid in [GridKind::Square, GridKind::Hex, GridKind::Triangle] {
            for shape in [BuiltIn::Heart, BuiltIn::Star, BuiltIn::Circle, BuiltIn::Diamond] {
                let plan = wilson(grid, Some(shape), "100x100", 1);
                let plan = Plan { walk_steps: plan.walk_steps / 100, ..plan };
                assert!(plan.attempt(&plan.requests[0], 1).is_ok(), "{grid:?} {shape:?}");
            }
        }
    }
}
