//! The shortcuts for one kind of bomb.

use super::arm::Arm;
use super::marks::Marks;
use super::stops::Stops;
use super::tracks::Tracks;
use crate::board::{Board, PackedCell};
use grid_core::Position;

/// The board as one kind of arm sees it. Each kind needs its own, since a rock stops only one.
pub(super) struct Terrain {
    pub stops: Stops,
    pub tracks: Tracks,
    /// The deflectors after which an arm finds nothing to burn, however great its range.
    pub dead_ends: Marks,
}

impl Terrain {
    /// The terrain of an arm that must visit the cells for which `is_stop` holds.
    pub fn new(board: &Board, is_stop: impl Fn(&PackedCell) -> bool) -> Self {
        Self {
            stops: Stops::new(board.packed(), is_stop),
            tracks: Tracks::new(board.size()),
            dead_ends: Marks::new(board.size()),
        }
    }

    /// Joins the deflector that an arm is `leaving` to the `next` one, if no stop lies between.
    pub fn join_if_clear(&mut self, leaving: Arm, next: Position) {
        let Some(gap) = self.stops.distance_ahead(&leaving) else { return };
        if leaving.at.moved(leaving.heading, gap) == next {
            self.tracks.join(leaving.at, next, gap);
        }
    }
}
