//! One of the four arms of a blast.

use super::bomb_kind::BombKind;
use grid_core::{Direction, Position, Size};

/// The tip of an arm on its way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arm {
    /// Where its bomb stood.
    pub bomb: Position,
    pub kind: BombKind,
    pub at: Position,
    pub heading: Direction,
    /// How many more cells it may enter.
    pub range: u32,
}

impl Arm {
    /// An arm about to leave its bomb.
    #[inline]
    pub fn new(bomb: Position, kind: BombKind, range: u32, heading: Direction) -> Self {
        Self { bomb, kind, at: bomb, heading, range }
    }

    /// Moves `distance` cells on, which its range must cover.
    #[inline]
    pub fn advance(&mut self, distance: u16) {
        self.at = self.at.moved(self.heading, distance);
        self.range -= u32::from(distance);
    }

    /// How many cells it enters before its range or the board ends, if nothing is in its way.
    #[inline]
    pub fn free_run(self, board: Size) -> u16 {
        let to_edge = match self.heading {
            Direction::Right => board.width - 1 - self.at.x,
            Direction::Up => self.at.y,
            Direction::Left => self.at.x,
            Direction::Down => board.height - 1 - self.at.y,
        };
        u16::try_from(self.range).map_or(to_edge, |range| range.min(to_edge))
    }
}
