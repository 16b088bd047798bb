//! The cells that an arm must visit.

use super::arm::Arm;
use super::lanes::Lanes;
use grid_core::{Direction, Grid, Position};

/// A set of positions, held twice: by rows for arms that run across, and by columns for the others.
pub(super) struct Stops {
    rows: Lanes,
    columns: Lanes,
}

impl Stops {
    /// The positions of the cells for which `is_stop` holds.
    pub fn new<T>(cells: &Grid<T>, is_stop: impl Fn(&T) -> bool) -> Self {
        let rows = Lanes::of_rows(cells, is_stop);
        Self { columns: rows.transposed(cells.size().width), rows }
    }

    /// Takes `position` out of the set.
    #[inline(always)]
    pub fn remove(&mut self, Position { x, y }: Position) {
        self.rows.remove(y, x);
        self.columns.remove(x, y);
    }

    /// How far it is to the first stop ahead of `arm`, if there is one within its range.
    #[inline(always)]
    pub fn distance_ahead(&mut self, arm: &Arm) -> Option<u16> {
        let Position { x, y } = arm.at;
        match arm.heading {
            Direction::Right => self.rows.distance_forward(y, x, arm.range),
            Direction::Left => self.rows.distance_back(y, x, arm.range),
            Direction::Down => self.columns.distance_forward(x, y, arm.range),
            Direction::Up => self.columns.distance_back(x, y, arm.range),
        }
    }
}
