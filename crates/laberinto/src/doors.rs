//! Where the doors of a maze lead.

use grid_core::{Direction, Grid, Position, Sides, Size};

/// The rooms behind the doors of `room`.
pub(crate) fn rooms_beyond(
    walls: &Grid<Sides>,
    room: Position,
) -> impl Iterator<Item = Position> + '_ {
    open_sides(walls, room).filter_map(move |side| walls.size().step(room, side))
}

/// Every door that leads out of the maze, as its room and its side, in file order.
pub(crate) fn outer(walls: &Grid<Sides>) -> impl Iterator<Item = (Position, Direction)> + '_ {
    let size = walls.size();
    let doors = border(size).flat_map(|room| open_sides(walls, room).map(move |side| (room, side)));
    doors.filter(move |&(room, side)| size.step(room, side).is_none())
}

/// Whether `room` has a door that leads out of the maze.
pub(crate) fn has_outer(walls: &Grid<Sides>, room: Position) -> bool {
    open_sides(walls, room).any(|side| walls.size().step(room, side).is_none())
}

fn open_sides(walls: &Grid<Sides>, room: Position) -> impl Iterator<Item = Direction> {
    walls.get(room).map_or(Sides::NONE, |&walls| Sides::ALL.minus(walls)).iter()
}

/// The whole first and last rows, and both ends of each row between them.
fn border(Size { width, height }: Size) -> impl Iterator<Item = Position> {
    (0..height).flat_map(move |y| {
        let stride = if y == 0 || y == height - 1 { 1 } else { width - 1 };
        (0..width).step_by(stride.into()).map(move |x| Position::new(x, y))
    })
}
