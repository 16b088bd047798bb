//! Everything that decides a new maze.

use super::{draw_scores, ends, loops, shape};
use super::{seeded_dice, Algorithm, Difficulty, Ends, RecipeError};
use crate::maze::{Maze, SIDE_LENGTHS};
use crate::room::{Room, RoomMap};
use crate::tiling::{Area, Square};
use grid_core::{Direction, Grid, Sides, Size};

/// Scores cannot change the route through a perfect maze, so by default it gets loops.
const DEFAULT_LOOPS: u8 = 40;

/// A size, a seed and options. A recipe gives the same maze on every platform, in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    size: Size,
    seed: i64,
    algorithm: Algorithm,
    kind: Kind,
}

/// What becomes of the tree that the algorithm makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// This percentage of its dead ends is opened.
    WithLoops(u8),
    /// It stays perfect, and is one of many to choose from.
    Puzzle(Difficulty),
}

/// Where the two outer doors may lie.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OuterDoors {
    OnAnyOppositeSides,
    AtTopAndBottom,
}

impl Recipe {
    /// The steps that Wilson's random walks may take in a shape, which is a few seconds of work.
    pub const MAX_WALK_STEPS: u64 = 700_000_000;

    /// A maze of `width` columns and `height` rows, by the backtracker, with 40% of its dead ends
    /// opened.
    ///
    /// # Errors
    ///
    /// If either side is below 2.
    pub fn new(width: u8, height: u8, seed: i64) -> Result<Self, RecipeError> {
        let size = Size::new(width.into(), height.into());
        if !SIDE_LENGTHS.contains(&size.width) || !SIDE_LENGTHS.contains(&size.height) {
            return Err(RecipeError::Size);
        }
        Ok(Self {
            size,
            seed,
            algorithm: Algorithm::default(),
            kind: Kind::WithLoops(DEFAULT_LOOPS),
        })
    }

    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the share of dead ends to open: 0 gives a perfect maze, and 100 leaves no dead end. It
    /// takes the place of any difficulty.
    ///
    /// # Errors
    ///
    /// If `percent` is above 100.
    pub fn loops(self, percent: u8) -> Result<Self, RecipeError> {
        if percent > 100 {
            return Err(RecipeError::Loops);
        }
        Ok(Self { kind: Kind::WithLoops(percent), ..self })
    }

    /// Asks for a perfect maze of that difficulty, with its entrance on top and its exit at the
    /// bottom. It takes the place of any loops.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { kind: Kind::Puzzle(difficulty), ..self }
    }

    /// The maze. Every room can be reached, and the two ends lie on opposite sides.
    pub fn generate(&self) -> Maze {
        self.fill(&Area::rectangle(self.size), OuterDoors::OnAnyOppositeSides, u64::MAX)
            .expect("only a limit on the steps can fail")
    }

    /// The maze that fills `shape`, a grid that is `true` for the rooms that are in it. The
    /// entrance is on top, the exit at the bottom, and each room outside keeps its four walls.
    ///
    /// # Errors
    ///
    /// Unless the algorithm [fills shapes](Algorithm::fills_shapes), and `shape` is of the recipe's
    /// size, is one piece, and has rooms in both its top row and its bottom row. Wilson's algorithm
    /// gives up after [`MAX_WALK_STEPS`](Self::MAX_WALK_STEPS).
    pub fn generate_in(&self, shape: &Grid<bool>) -> Result<Maze, RecipeError> {
        shape::check(shape, self.size)?;
        let area = Area::of_shape(&Square, shape);
        self.fill(&area, OuterDoors::AtTopAndBottom, Self::MAX_WALK_STEPS)
    }

    fn fill(
        &self,
        area: &Area<Square>,
        outer_doors: OuterDoors,
        mut walk_steps: u64,
    ) -> Result<Maze, RecipeError> {
        let dice = &mut seeded_dice(self.seed);
        let walls =
            |doors: &RoomMap<Sides>| doors.to_grid(self.size, |doors| Sides::ALL.minus(doors));
        match self.kind {
            Kind::Puzzle(difficulty) => {
                let ends = Ends::top_and_bottom(area);
                let chosen = difficulty.choose(self.algorithm, area, &ends, dice, walk_steps)?;
                let mut doors = RoomMap::from_grid(&chosen.doors, Sides::NONE);
                for (room, side) in chosen.ends.into_iter().zip([Direction::Up, Direction::Down]) {
                    doors[room] = doors[room].with(side);
                }
                let ends = chosen.ends.map(Room::position);
                Ok(Maze::trusted(walls(&doors), draw_scores(self.size, dice), ends, None))
            }
            Kind::WithLoops(percent) => {
                let mut plan = self.algorithm.carve(area, dice, &mut walk_steps)?;
                let ends = if outer_doors == OuterDoors::AtTopAndBottom || dice.coin() {
                    ends::open_top_and_bottom(area, &mut plan, dice)
                } else {
                    ends::open_left_and_right(self.size, &mut plan, dice)
                };
                let scores = draw_scores(self.size, dice);
                loops::open_dead_ends(area, &mut plan, percent, dice);
                Ok(Maze::trusted(walls(plan.doors()), scores, ends, None))
            }
        }
    }
}
