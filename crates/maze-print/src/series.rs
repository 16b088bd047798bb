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

/// Repeats of large mazes are slow, so they also end a series once they outweigh its new mazes by
/// this many rooms. That is a few seconds of work.
const MOST_REPEATED_ROOMS: usize = 4_000_000;

/// The steps of Wilson's random walks that a room may cost in a long series, over all the
/// candidates for its maze. The built-in shapes need under a third of this.
const WALK_STEPS_A_ROOM: u64 = 2000;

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
    pub fn fits_in(&self, shape: &Silhouette) -> bool {
        self.each_size().chunk_by(Size::eq).all(|same_sizes| shape.rooms(same_sizes[0]).is_some())
    }

    /// The mazes, each in the `shape` if there is one. `report` hears how many are made so far.
    pub fn make(
        &self,
        shape: Option<&Silhouette>,
        mut report: impl FnMut(usize),
    ) -> Result<Vec<Maze>, SeriesError> {
        let mut seeds = (0..).map(|n: i64| self.seed.wrapping_add(n.wrapping_mul(SEED_STEP)));
        let mut seen = HashSet::new();
        let mut mazes = Vec::new();
        let mut work = Work::default();
        for same_sizes in self.each_size().chunk_by(Size::eq) {
            let size = same_sizes[0];
            let rooms =
                shape.map(|shape| shape.rooms(size).ok_or(SeriesError::ShapeVanishes(size)));
            let rooms = rooms.transpose()?;
            for _ in same_sizes {
                let mut new = None;
                for seed in seeds.by_ref().take(MOST_REPEATS) {
                    let maze = self.make_one(size, rooms.as_ref(), seed, &mut work)?;
                    if seen.insert(maze.walls().clone()) {
                        work.new_rooms += maze.size().area();
                        new = Some(maze);
                        break;
                    }
                    work.repeated_rooms += maze.size().area();
                    if work.has_repeated_too_much() {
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

    /// The size of each maze, from the smallest.
    fn each_size(&self) -> Vec<Size> {
        (0..self.count).map(|n| self.sizes.nth(n, self.count)).collect()
    }

    fn make_one(
        &self,
        size: Size,
        rooms: Option<&Grid<bool>>,
        seed: i64,
        work: &mut Work,
    ) -> Result<Maze, SeriesError> {
        let Size { width, height } = rooms.map_or(size, Grid::size);
        let recipe = Recipe::new(width as u8, height as u8, seed)
            .expect("sizes and shapes have 2 to 255 rooms a side")
            .algorithm(self.algorithm)
            .difficulty(self.difficulty);
        let Some(rooms) = rooms else { return Ok(recipe.generate()) };
        let allowed = work.walk_steps_left();
        let mut steps_left = allowed;
        let maze = recipe.generate_in_with_limit(rooms, &mut steps_left);
        work.walk_steps += allowed - steps_left;
        maze.map_err(|cause| SeriesError::ShapeRefused(size, cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::BuiltIn;

    fn wilson() -> Series {
        let (difficulty, algorithm) = (Difficulty::Medium, Algorithm::Wilson);
        Series { sizes: Sizes::DEFAULT, count: 1, difficulty, algorithm, seed: 1 }
    }

    #[test]
    fn the_mazes_of_a_series_share_one_limit_on_wilsons_walks() {
        let (size, rooms) = (Size::new(9, 9), Grid::filled(Size::new(9, 9), true));
        let make = |work: &mut Work| wilson().make_one(size, Some(&rooms), 1, work);
        let mut first = Work::default();
        let Ok(maze) = make(&mut first) else { panic!("a square is quick") };

        let just_enough = Recipe::MAX_WALK_STEPS - first.walk_steps;
        let mut work = Work { walk_steps: just_enough, ..Work::default() };
        assert!(make(&mut work).is_ok_and(|again| again.walls() == maze.walls()));
        let refusal = make(&mut work);
        assert!(matches!(refusal, Err(SeriesError::ShapeRefused(_, RecipeError::WalksTooLong))));
        work.new_rooms = 1000 * 40 * 40;
        assert!(make(&mut work).is_ok(), "a long book may take longer");
    }

    #[test]
    fn no_book_in_a_built_in_shape_comes_near_that_limit() {
        let size = Size::new(100, 100);
        for shape in [BuiltIn::Heart, BuiltIn::Star, BuiltIn::Circle, BuiltIn::Diamond] {
            let rooms = shape.silhouette().rooms(size).unwrap();
            let mut work = Work::default();
            assert!(wilson().make_one(size, Some(&rooms), 1, &mut work).is_ok());
            assert!(
                3 * work.walk_steps < rooms.size().area() as u64 * WALK_STEPS_A_ROOM,
                "{shape:?}"
            );
        }
    }
}
