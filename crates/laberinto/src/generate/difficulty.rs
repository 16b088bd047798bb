//! Mazes by difficulty: make many, and keep one by the effort that it takes to solve.

use super::{area::Area, dice::Dice, ends, Algorithm};
use crate::effort;
use grid_core::{Grid, Position, Sides};

/// How many mazes there are to choose from.
const CANDIDATES: usize = 32;

/// How much [effort](crate::Maze::effort) a maze takes, beside others of its size and algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// The 2nd of 32 mazes, in order of rising effort.
    Easy,
    /// The 17th of them.
    Medium,
    /// The last of them.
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

    /// How many of the candidates come before the one that is kept.
    fn rank(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 16,
            Self::Hard => CANDIDATES - 1,
        }
    }

    /// Makes the candidates, and keeps the one of this difficulty.
    pub(super) fn choose(self, algorithm: Algorithm, area: &Area, dice: &mut Dice) -> Candidate {
        let mut candidates: Vec<Candidate> =
            (0..CANDIDATES).map(|_| Candidate::new(algorithm, area, dice)).collect();
        candidates.sort_by_key(|candidate| candidate.effort);

        // A straight route is no puzzle. It takes the least effort that any maze can, one room of
        // each row both ways, so such candidates come first and are passed over.
        let least_effort = 2 * u32::from(area.size().height);
        let straight = candidates.partition_point(|candidate| candidate.effort == least_effort);
        candidates.swap_remove(self.rank().max(straight).min(CANDIDATES - 1))
    }
}

impl Candidate {
    fn new(algorithm: Algorithm, area: &Area, dice: &mut Dice) -> Self {
        let mut plan = algorithm.carve(area, dice);
        let ends = ends::open_top_and_bottom(area, &mut plan, dice);
        let walls = plan.walls(area.size());
        Self { effort: effort::between(&walls, ends), walls, ends }
    }
}
