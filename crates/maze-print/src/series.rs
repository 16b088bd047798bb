//! New mazes from one seed: all different, and in order of rising effort.
//!
//! Users keep seeds, so which maze each one gives never changes.

use crate::puzzle::{EndsKind, Puzzle, Site};
use crate::shape::Shape;
use crate::sizes::{MazeSize, Sizes};
use crate::tiling::{AnyTiling, GridKind, Round};
use laberinto::{Algorithm, Difficulty, Grid, Recipe, RecipeError};
use std::collections::HashSet;

/// The step from one maze's seed to the next: 2⁶⁴ divided by the golden ratio. With a step of 1, the
/// books of seeds 7 and 8 would have all but one maze in common.
const SEED_STEP: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

/// How many repeats in a row show that a size has no more different mazes to give.
const MOST_REPEATS: usize = 200;

/// Repeats of large mazes are slow, so they also end a series once they outweigh its new mazes by
/// this many rooms. That is a few seconds of work.
const MOST_REPEATED_ROOMS: usize = 4_000_000;

/// The steps of Wilson's random walks that a room may cost in a long series, over all the
/// candidates for its maze. The built-in shapes need under a third of this.
const WALK_STEPS_A_ROOM: u64 = 2000;

/// Everything that decides the mazes.
pub struct Series {
    pub grid: GridKind,
    /// Rings for a round grid, and columns and rows for any other.
    pub sizes: Sizes,
    pub count: usize,
    pub difficulty: Difficulty,
    pub algorithm: Algorithm,
    pub ends: EndsKind,
    pub seed: i64,
}

/// Why a series cannot be made.
pub enum SeriesError {
    /// At this size, the shape does not cover two columns and two rows.
    ShapeVanishes(MazeSize),
    /// At this size, the algorithm cannot fill the shape.
    ShapeRefused(MazeSize, RecipeError),
    /// This size has too few different mazes.
    Exhausted { size: MazeSize, made: usize },
}

/// The work that a series has done. A slow shape must be refused within seconds, and yet a long
/// book in an ordinary shape must not be refused at all, so the limits grow with the mazes made.
#[derive(Default)]
struct Work {
    new_rooms: usize,
    repeated_rooms: usize,
    walk_steps: u64,
}

impl Work {
    fn has_repeated_too_much(&self) -> bool {
        self.repeated_rooms > MOST_REPEATED_ROOMS + self.new_rooms
    }

    fn walk_steps_left(&self) -> u64 {
        Recipe::MAX_WALK_STEPS.max(self.new_rooms as u64 * WALK_STEPS_A_ROOM) - self.walk_steps
    }
}

impl Series {
    /// Whether `shape` has rooms enough for a maze at each of the sizes.
    pub fn fits_in(&self, shape: &dyn Shape) -> bool {
        self.each_size()
            .chunk_by(MazeSize::eq)
            .all(|same_sizes| self.rooms(same_sizes[0], Some(shape)).is_some())
    }

    /// The mazes, each in the `shape` if there is one. `report` hears how many are made so far.
    pub fn make(
        &self,
        shape: Option<&dyn Shape>,
        mut report: impl FnMut(usize),
    ) -> Result<Vec<Puzzle>, SeriesError> {
        let mut seeds = (0..).map(|n: i64| self.seed.wrapping_add(n.wrapping_mul(SEED_STEP)));
        let mut seen = HashSet::new();
        let mut mazes = Vec::new();
        let mut work = Work::default();
        for same_sizes in self.each_size().chunk_by(MazeSize::eq) {
            let size = same_sizes[0];
            let (tiling, rooms) =
                self.rooms(size, shape).ok_or(SeriesError::ShapeVanishes(size))?;
            let site = Site::new(tiling, rooms, self.ends);
            for _ in same_sizes {
                let mut new = None;
                for seed in seeds.by_ref().take(MOST_REPEATS) {
                    let maze = self
                        .make_one(&site, shape.is_some(), seed, &mut work)
                        .map_err(|cause| SeriesError::ShapeRefused(size, cause))?;
                    if seen.insert(maze.doors.clone()) {
                        work.new_rooms += maze.doors.size().area();
                        new = Some(maze);
                        break;
                    }
                    work.repeated_rooms += maze.doors.size().area();
                    if work.has_repeated_too_much() {
                        break;
                    }
                }
                mazes.push(new.ok_or(SeriesError::Exhausted { size, made: mazes.len() })?);
                report(mazes.len());
            }
        }
        mazes.sort_by_key(|maze| maze.effort);
        Ok(mazes)
    }

    /// The size of each maze, from the smallest.
    fn each_size(&self) -> Vec<MazeSize> {
        (0..self.count).map(|n| self.sizes.nth(n, self.count)).collect()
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

    fn make_one(
        &self,
        site: &Site,
        is_in_shape: bool,
        seed: i64,
        work: &mut Work,
    ) -> Result<Puzzle, RecipeError> {
        // Only a shape can hold Wilson's walks up for long.
        let allowed = if is_in_shape { work.walk_steps_left() } else { u64::MAX };
        let mut steps_left = allowed;
        let maze = site.puzzle(self.algorithm, self.difficulty, seed, &mut steps_left);
        work.walk_steps += allowed - steps_left;
        maze
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::BuiltIn;
    use laberinto::Size;

    /// A maze by Wilson's algorithm in `shape`.
    fn wilson(
        grid: GridKind,
        shape: BuiltIn,
        side: u16,
        work: &mut Work,
    ) -> Result<Puzzle, RecipeError> {
        let (difficulty, algorithm) = (Difficulty::Medium, Algorithm::Wilson);
        let (sizes, ends) = (Sizes::from(Size::new(side, side)), EndsKind::TopBottom);
        let series = Series { grid, sizes, count: 1, difficulty, algorithm, ends, seed: 1 };
        let (tiling, rooms) = series.rooms(sizes.first(), Some(&shape.silhouette())).unwrap();
        series.make_one(&Site::new(tiling, rooms, ends), true, 1, work)
    }

    #[test]
    fn the_mazes_of_a_series_share_one_limit_on_wilsons_walks() {
        let make = |work: &mut Work| wilson(GridKind::Square, BuiltIn::Circle, 9, work);
        let mut first = Work::default();
        let Ok(maze) = make(&mut first) else { panic!("a circle is quick") };

        let just_enough = Recipe::MAX_WALK_STEPS - first.walk_steps;
        let mut work = Work { walk_steps: just_enough, ..Work::default() };
        assert!(make(&mut work).is_ok_and(|again| again.doors == maze.doors));
        assert!(matches!(make(&mut work), Err(RecipeError::WalksTooLong)));
        work.new_rooms = 1000 * 40 * 40;
        assert!(make(&mut work).is_ok(), "a long book may take longer");
    }

    #[test]
    fn no_book_in_a_built_in_shape_comes_near_that_limit() {
        for grid in [GridKind::Square, GridKind::Hex, GridKind::Triangle] {
            for shape in [BuiltIn::Heart, BuiltIn::Star, BuiltIn::Circle, BuiltIn::Diamond] {
                let mut work = Work::default();
                let rooms = wilson(grid, shape, 100, &mut work).unwrap().doors.size().area() as u64;
                assert!(3 * work.walk_steps < rooms * WALK_STEPS_A_ROOM, "{grid:?} {shape:?}");
            }
        }
    }
}
