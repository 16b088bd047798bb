//! A valid maze.

use crate::solve::{self, Route};
use grid_core::{Grid, Position, Sides, Size};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// How many columns, and how many rows, a maze may have.
pub(crate) const SIDE_LENGTHS: RangeInclusive<u16> = 2..=255;

/// The highest score of a room.
pub(crate) const MAX_SCORE: u8 = 15;

/// A maze whose neighbours agree about their walls, with two ends and a route between them.
#[derive(Clone, Debug)]
pub struct Maze {
    walls: Grid<Sides>,
    scores: Grid<u8>,
    entrance: Position,
    exit: Position,
    /// Found when first asked for, since writing a new maze does not need it.
    route: OnceLock<Route>,
}

impl Maze {
    /// A maze that the caller knows to be valid, and its route if that is known too.
    pub(crate) fn trusted(
        walls: Grid<Sides>,
        scores: Grid<u8>,
        [entrance, exit]: [Position; 2],
        route: Option<Route>,
    ) -> Self {
        Self { walls, scores, entrance, exit, route: route.map(OnceLock::from).unwrap_or_default() }
    }

    /// The number of columns and rows, each 2 to 255.
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The walled sides of each room.
    pub fn walls(&self) -> &Grid<Sides> {
        &self.walls
    }

    /// The score of each room, 0 to 15. A door costs 1 plus the scores of its two rooms.
    pub fn scores(&self) -> &Grid<u8> {
        &self.scores
    }

    /// Of the two rooms with an outer door, the earlier in the file.
    pub fn entrance(&self) -> Position {
        self.entrance
    }

    /// Of the two rooms with an outer door, the later in the file.
    pub fn exit(&self) -> Position {
        self.exit
    }

    /// The route with the least total score. Ties break the same way every time.
    pub fn route(&self) -> &Route {
        self.route.get_or_init(|| {
            solve::cheapest(&self.walls, &self.scores, [self.entrance, self.exit]).expect(SOLVABLE)
        })
    }

    /// A route through the fewest rooms, whatever it costs.
    pub(crate) fn shortest_route(&self) -> Route {
        solve::shortest(&self.walls, &self.scores, [self.entrance, self.exit]).expect(SOLVABLE)
    }
}

const SOLVABLE: &str = "a Maze is only made with a route between its ends";
