//! Which rooms can be reached from one: a flood fill.

use grid_core::{Grid, Position, Sides};

/// Marks in `reached` every room that doors join to `start`, and `start` itself.
pub(crate) fn fill(walls: &Grid<Sides>, start: Position, reached: &mut Grid<bool>) {
    reached.set(start, true);
    let mut pending = vec![start];
    while let Some(room) = pending.pop() {
        for next in beyond_doors(walls, room) {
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

/// The rooms behind the doors of `room`.
pub(crate) fn beyond_doors(
    walls: &Grid<Sides>,
    room: Position,
) -> impl Iterator<Item = Position> + '_ {
    let doors = walls.get(room).map_or(Sides::NONE, |&walls| Sides::ALL.minus(walls));
    doors.iter().filter_map(move |side| walls.size().step(room, side))
}
