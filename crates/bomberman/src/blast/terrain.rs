//! The shortcuts for one kind of bomb.

use super::stops::Stops;
use super::tracks::Tracks;
use crate::board::Cell;
use grid_core::Grid;

/// The board as one kind of arm sees it. Each kind needs its own, since a rock stops only one.
pub(super) struct Terrain {
    pub stops: Stops,
    pub tracks: Tracks,
}

impl Terrain {
    /// The terrain of an arm that must visit the cells for which `is_stop` holds.
    pub fn new(cells: &Grid<Cell<u8>>, is_stop: impl Fn(&Cell<u8>) -> bool) -> Self {
        Self { stops: Stops::new(cells, is_stop), tracks: Tracks::new(cells.size()) }
    }
}
