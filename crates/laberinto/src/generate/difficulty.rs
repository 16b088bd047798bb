//! Mazes by difficulty: make many, and keep one by the effort that it takes to solve.
//!
//! The effort has some luck in it: one good guess can spare a solver half of the maze. So it only
//! draws up a shortlist, and what a solver with no sense of direction can expect then decides.

use super::{area::Area, dice::Dice, ends, plan::Plan, Algorithm, RecipeError};
use crate::{effort, flood, solve};
use grid_core::{Grid, Position, Sides};

/// How many mazes there are to choose from.
const CANDIDATES: usize = 32;

/// How much [effort](crate::Maze::effort) a maze takes, beside others of its size and algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    /// One of the 4 with the least effort, out of 32 mazes.
    Easy,
    /// One of the 17th to the 24th, in order of rising effort.
    Medium,
    /// One of the 4 with the most effort.
    Hard,
}

/// A perfect maze that has no scores yet.
pub(super) struct Candidate {
    pub walls: Grid<Sides>,
    pub ends: [Position; 2],
    effort: u32,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name that `--difficulty` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Makes the candidates, and keeps the one of this difficulty.
    pub(super) fn choose(
        self,
        algorithm: Algorithm,
        area: &Area,
        dice: &mut Dice,
        steps_left: &mut u64,
    ) -> Result<Candidate, RecipeError> {
        let mut candidates = Vec::new();
        for _ in 0..CANDIDATES {
            let plan = algorithm.carve(area, dice, steps_left)?;
            candidates.push(Candidate::new(plan, area, dice));
        }
        // A straight route is no puzzle. It is the one that takes a single room of each row, both
        // ways. Only a very thin shape has nothing else to offer.
        let is_bent = |candidate: &Candidate| candidate.effort > 2 * u32::from(area.size().height);
        if candidates.iter().any(is_bent) {
            candidates.retain(is_bent);
        }
        candidates.sort_by_key(|candidate| candidate.effort);

        let (count, eighth) = (candidates.len(), candidates.len().div_ceil(8));
        let shortlist = match self {
            Self::Easy => 0..eighth,
            Self::Medium => count / 2..(count * 3).div_ceil(4),
            Self::Hard => count - eighth..count,
        };
        let mut shortlist: Vec<Candidate> = candidates.drain(shortlist).collect();
        shortlist.sort_by_cached_key(Candidate::blind_effort);
        Ok(shortlist.swap_remove(match self {
            Self::Easy => 0,
            Self::Medium => shortlist.len() / 2,
            Self::Hard => shortlist.len() - 1,
        }))
    }
}

impl Candidate {
    fn new(mut plan: Plan, area: &Area, dice: &mut Dice) -> Self {
        let ends = ends::open_top_and_bottom(area, &mut plan, dice);
        let walls = plan.walls(area.size());
        Self { effort: effort::between(&walls, ends), walls, ends }
    }

    /// Twice the rooms that a solver who takes every door at random visits on average, from the
    /// entrance plus from the exit. It walks the whole route, and enters each branch off the route
    /// half of the time, unless the branch lies beyond its goal.
    fn blind_effort(&self) -> usize {
        let [entrance, exit] = self.ends;
        let no_scores = Grid::filled(self.walls.size(), 0);
        let route = solve::shortest(&self.walls, &no_scores, self.ends);
        let route_length = route.map_or(0, |route| route.rooms().len());
        2 * route_length + self.rooms_before(entrance, exit) + self.rooms_before(exit, entrance)
    }

    /// How many rooms can be reached from `start` without going past `goal`.
    fn rooms_before(&self, start: Position, goal: Position) -> usize {
        let mut reached = Grid::filled(self.walls.size(), false);
        reached.set(goal, true);
        flood::fill(&self.walls, start, &mut reached);
        reached.cells().iter().filter(|&&reached| reached).count()
    }
}
