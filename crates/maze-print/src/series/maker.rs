//! Makes the mazes of a run, on every core.
//!
//! The seeds are taken in turn, and one that repeats a maze is passed over. That is rare, so a batch
//! of mazes is made ahead as if it never happened. They are then accepted one by one, and what a
//! repeat has put out of step is made again. The result is that of a single core.

use super::{Order, Plan, SeriesError};
use crate::parallel;
use crate::puzzle::Puzzle;
use laberinto::tiling::SideSet;
use laberinto::{Grid, RecipeError};
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

/// The step from one maze's seed to the next: 2⁶⁴ divided by the golden ratio. With a step of 1, the
/// books of seeds 7 and 8 would have all but one maze in common.
const SEED_STEP: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

/// How many mazes of a batch there are for each core.
const MAZES_A_CORE: usize = 25;

/// How many repeats in a row show that a size has no more different mazes to give.
const MOST_REPEATS: usize = 200;

/// Repeats of large mazes are slow, so they also end a series once they outweigh the new mazes by
/// this many rooms. That is a few seconds of work.
const MOST_REPEATED_ROOMS: usize = 4_000_000;

/// Each room of a new maze adds this many steps to the limit on Wilson's random walks. The built-in
/// shapes use under a third of that, over all the candidates for a maze.
const WALK_STEPS_A_ROOM: u64 = 2000;

/// The mazes and the work so far. A slow shape must be refused within seconds, and yet a long book
/// in an ordinary shape must not be refused at all, so the limits grow with the mazes made.
pub struct Maker {
    seen: HashSet<Grid<SideSet>>,
    new_rooms: usize,
    repeated_rooms: usize,
    walk_steps_left: u64,
}

/// A maze, and the steps of Wilson's random walks that it took.
type Attempt = Result<(Puzzle, u64), RecipeError>;

impl Maker {
    /// Wilson's random walks in shapes have `walk_steps_left` before any maze is made.
    pub fn new(walk_steps_left: u64) -> Self {
        Self { seen: HashSet::new(), new_rooms: 0, repeated_rooms: 0, walk_steps_left }
    }

    /// The mazes of `plan`, which differ from all that were made before. Each is `report`ed.
    pub fn make(&mut self, plan: &Plan, report: impl Fn()) -> Result<Vec<Puzzle>, SeriesError> {
        let (mut mazes, count) = (Vec::new(), plan.orders.len());
        let (mut seed, mut repeats, mut has_long_walks) = (plan.seed, 0, false);
        while mazes.len() < count {
            // In a slow shape, every core would spend the whole limit on its own walks.
            let is_alone = has_long_walks || (plan.may_walk_long && mazes.is_empty());
            let rest = &plan.orders[mazes.len()..];
            let attempts = if is_alone {
                vec![plan.attempt(rest[0], seed, self.allowed_steps(plan))]
            } else {
                plan.attempt_batch(rest, seed)
            };
            for (&order, attempt) in rest.iter().zip(attempts) {
                if order != plan.orders[mazes.len()] {
                    break;
                }
                let size = plan.sites[order.site].0;
                let (maze, steps) = match attempt {
                    Ok((maze, steps)) if steps <= self.allowed_steps(plan) => (maze, steps),
                    Err(cause) if is_alone => return Err(SeriesError::ShapeRefused(size, cause)),
                    _ => {
                        has_long_walks = true;
                        break;
                    }
                };
                has_long_walks |= steps > plan.usual_walk_steps(order);
                self.walk_steps_left -= if plan.may_walk_long { steps } else { 0 };
                seed = seed.wrapping_add(SEED_STEP);
                if self.is_new(&maze) {
                    self.walk_steps_left += maze.doors.size().area() as u64 * WALK_STEPS_A_ROOM;
                    mazes.push(maze);
                    repeats = 0;
                    report();
                } else {
                    repeats += 1;
                }
                if repeats == MOST_REPEATS || self.has_repeated_too_much() {
                    return Err(SeriesError::Exhausted { size, made: mazes.len(), count });
                }
            }
        }
        mazes.sort_by_key(|maze| maze.effort);
        Ok(mazes)
    }

    /// Whether `maze` is seen for the first time. It is counted either way.
    fn is_new(&mut self, maze: &Puzzle) -> bool {
        let is_new = self.seen.insert(maze.doors.clone());
        let rooms = if is_new { &mut self.new_rooms } else { &mut self.repeated_rooms };
        *rooms += maze.doors.size().area();
        is_new
    }

    fn has_repeated_too_much(&self) -> bool {
        self.repeated_rooms > MOST_REPEATED_ROOMS + self.new_rooms
    }

    fn allowed_steps(&self, plan: &Plan) -> u64 {
        if plan.may_walk_long {
            self.walk_steps_left
        } else {
            u64::MAX
        }
    }
}

impl Plan {
    fn attempt(&self, order: Order, seed: i64, allowed_steps: u64) -> Attempt {
        let (site, mut steps_left) = (&self.sites[order.site].1, allowed_steps);
        let maze = site.puzzle(self.algorithm, order.difficulty, seed, &mut steps_left)?;
        Ok((maze, allowed_steps - steps_left))
    }

    /// The first few of `orders`, with the seeds from `first_seed` on. Once the walks of one are
    /// unusually long, the others give up too.
    fn attempt_batch(&self, orders: &[Order], first_seed: i64) -> Vec<Attempt> {
        let seeds = (0..).map(|n: i64| first_seed.wrapping_add(n.wrapping_mul(SEED_STEP)));
        let batch: Vec<_> =
            orders.iter().zip(seeds).take(MAZES_A_CORE * parallel::cores()).collect();
        let has_failed = AtomicBool::new(false);
        parallel::map(&batch, |&(&order, seed)| {
            if has_failed.load(Ordering::Relaxed) {
                return Err(RecipeError::WalksTooLong);
            }
            let attempt = self.attempt(order, seed, self.usual_walk_steps(order));
            attempt.inspect_err(|_| has_failed.store(true, Ordering::Relaxed))
        })
    }

    fn usual_walk_steps(&self, order: Order) -> u64 {
        if self.may_walk_long {
            self.sites[order.site].1.area() as u64 * WALK_STEPS_A_ROOM
        } else {
            u64::MAX
        }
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
        let sizes = sizes.parse().unwrap();
        let series = Series { grid, sizes, count, levels, algorithm, ends, seed: 1 };
        let shape = shape.map(BuiltIn::silhouette);
        series.plan(shape.as_ref().map(|shape| shape as &dyn Shape)).ok().unwrap()
    }

    #[test]
    fn batches_give_the_mazes_of_one_seed_after_another_even_where_many_repeat() {
        let plan = wilson(GridKind::Square, None, "3x3..4x4", 80);
        let mut seeds = (0..).map(|n| SEED_STEP.wrapping_mul(n).wrapping_add(1));
        let mut expected: Vec<Puzzle> = Vec::new();
        for &order in &plan.orders {
            let mut mazes =
                seeds.by_ref().map(|seed| plan.attempt(order, seed, u64::MAX).unwrap().0);
            let new = mazes.find(|maze| expected.iter().all(|old| old.doors != maze.doors));
            expected.push(new.unwrap());
        }
        assert_ne!(seeds.next(), Some(SEED_STEP.wrapping_mul(80).wrapping_add(1)), "none repeated");
        expected.sort_by_key(|maze| maze.effort);
        let made = Maker::new(0).make(&plan, || ()).ok().unwrap();
        assert!(made.iter().map(|maze| &maze.doors).eq(expected.iter().map(|maze| &maze.doors)));
    }

    #[test]
    fn the_mazes_of_a_run_share_one_limit_on_wilsons_walks() {
        let plan = wilson(GridKind::Square, Some(BuiltIn::Circle), "9x9", 1);
        let (_, steps) = plan.attempt(plan.orders[0], 1, u64::MAX).unwrap();
        assert!(Maker::new(steps).make(&plan, || ()).is_ok());
        let refusal = Maker::new(steps - 1).make(&plan, || ());
        assert!(matches!(refusal, Err(SeriesError::ShapeRefused(_, RecipeError::WalksTooLong))));

        let long = wilson(GridKind::Square, Some(BuiltIn::Circle), "9x9", 20);
        assert!(Maker::new(steps).make(&long, || ()).is_ok(), "a long book may take longer");
    }

    #[test]
    fn no_book_in_a_built_in_shape_comes_near_that_limit() {
        for grid in [GridKind::Square, GridKind::Hex, GridKind::Triangle] {
            for shape in [BuiltIn::Heart, BuiltIn::Star, BuiltIn::Circle, BuiltIn::Diamond] {
                let plan = wilson(grid, Some(shape), "100x100", 1);
                let allowed = plan.usual_walk_steps(plan.orders[0]) / 3;
                assert!(plan.attempt(plan.orders[0], 1, allowed).is_ok(), "{grid:?} {shape:?}");
            }
        }
    }
}
