//! Everything that decides a new maze.

use super::dice::Dice;
use super::plan::Plan;
use super::{loops, Algorithm};
use crate::maze::{Maze, SIDES};
use crate::room::Room;
use grid_core::{Direction, Grid, Position, Size};
use std::fmt;

/// Scores cannot change the route through a perfect maze, so by default it gets loops.
const DEFAULT_LOOPS: u8 = 40;
const SCORES: u8 = 16;

/// A size, a seed and options. A recipe gives the same maze on every platform, in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    size: Size,
    seed: i64,
    algorithm: Algorithm,
    loops: u8,
}

/// A value that a [`Recipe`] cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecipeError {
    /// The width or the height is below 2.
    Size,
    /// The share of dead ends is above 100.
    Loops,
}

impl Recipe {
    /// A maze of `width` columns and `height` rows, by the backtracker, with 40% of its dead ends
    /// opened.
    ///
    /// # Errors
    ///
    /// If either side is below 2.
    pub fn new(width: u8, height: u8, seed: i64) -> Result<Self, RecipeError> {
        let size = Size::new(width.into(), height.into());
        if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            return Err(RecipeError::Size);
        }
        Ok(Self { size, seed, algorithm: Algorithm::default(), loops: DEFAULT_LOOPS })
    }

    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the share of dead ends to open: 0 gives a perfect maze, and 100 leaves no dead end.
    ///
    /// # Errors
    ///
    /// If `percent` is above 100.
    pub fn loops(self, percent: u8) -> Result<Self, RecipeError> {
        (percent <= 100).then_some(Self { loops: percent, ..self }).ok_or(RecipeError::Loops)
    }

    pub(crate) fn seed(&self) -> i64 {
        self.seed
    }

    /// The maze. Every room can be reached, and the two ends lie on opposite sides.
    pub fn generate(&self) -> Maze {
        let mut dice = Dice::new(self.seed);
        let mut plan = Plan::new(self.size);
        self.algorithm.carve(&mut plan, &mut dice);
        let ends = open_ends(&mut plan, &mut dice);
        let scores = draw_scores(self.size, &mut dice);
        loops::open_dead_ends(&mut plan, self.loops, &mut dice);
        Maze::new(plan.walls(), scores, ends, None)
    }
}

/// Opens one outer door on each of two opposite sides, and gives their rooms in file order.
fn open_ends(plan: &mut Plan, dice: &mut Dice) -> [Position; 2] {
    let Size { width, height } = plan.size();
    let doors = if dice.coin() {
        let (top, bottom) = (dice.below(width), dice.below(width));
        [(top, 0, Direction::Up), (bottom, height - 1, Direction::Down)]
    } else {
        let (left, right) = (dice.below(height), dice.below(height));
        [(0, left, Direction::Left), (width - 1, right, Direction::Right)]
    };
    let mut ends = doors.map(|(x, y, side)| {
        let room = Room::at(Position::new(x, y));
        plan.open(room, side);
        room
    });
    ends.sort();
    ends.map(Room::position)
}

/// Uniform scores, eight from each random word. If there are rooms enough, sixteen of them then
/// get one score each, so that none is missing.
fn draw_scores(size: Size, dice: &mut Dice) -> Grid<u8> {
    let mut scores = vec![0; size.area().next_multiple_of(8)];
    for eight in scores.chunks_exact_mut(8) {
        let word = dice.word();
        eight.copy_from_slice(&std::array::from_fn::<_, 8, _>(|nibble| {
            (word >> (4 * nibble)) as u8 % SCORES
        }));
    }
    scores.truncate(size.area());
    let mut planted = Vec::new();
    while scores.len() >= SCORES.into() && planted.len() < SCORES.into() {
        let room = dice.index(scores.len());
        if !planted.contains(&room) {
            scores[room] = planted.len() as u8;
            planted.push(room);
        }
    }
    Grid::from_cells(size, scores).expect("a score for each room")
}

impl std::error::Error for RecipeError {}

impl fmt::Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "a maze has 2 to 255 columns and rows",
            Self::Loops => "the share of dead ends to open is 0 to 100",
        })
    }
}
