//! Which rooms can be reached from one: a flood fill.

use crate::doors;
use grid_core::{Grid, Position, Sides};

/// Marks in `reached` every room that doors join to `start`, and `start` itself. It does not pass
/// through a room that is marked already.
pub(crate) fn fill(walls: &Grid<Sides>, start: Position, reached: &mut Grid<bool>) {
    reached.set(start, true);
    let mut pending = vec![start];
    while let Some(room) = pending.pop() {
        for next in doors::rooms_beyond(walls, room) {
            if reached.get(next) == Some(&false) {
                reached.set(next, true);
                pending.push(next);
            }
        }
    }
}

/// Whether each room can be reached from `start`.
pub(crate) fn reached_from(walls: &Grid<Sides>, start: Position) -> Grid<bool> {
    let mut reached = Grid::filled(walls.size(), false);
    fill(walls, start, &mut reached);
    reached
}
