//! Wilson's algorithm, which makes every spanning tree equally likely.
//!
//! The maze starts as one room. From each room that is not yet in it, walk at random until the
//! walk meets the maze. Erase the loops from that walk, and add what is left.

use super::{area::Area, dice::Dice, plan::Plan};
use crate::room::{Room, RoomMap};
use grid_core::{Direction, Position};

/// A random walk takes about n² steps to get n rooms away, so a long corridor would take minutes.
/// No rectangle comes near this limit.
pub(super) const MOST_STEPS_ACROSS: usize = 2000;

pub(super) fn carve(area: &Area, plan: &mut Plan, dice: &mut Dice) {
    // Any first room gives the same distribution, and the first walk finds the centre soonest.
    let centre = Room::at(Position::new(area.size().width / 2, area.size().height / 2));
    let first = if area.contains(centre) { centre } else { dice.room(area) };
    let mut in_maze = RoomMap::filled(false);
    in_maze[first] = true;

    let mut way_out = RoomMap::filled(Direction::Right);
    for start in area.rooms() {
        // A walk that comes back to a room overwrites its way out, and that erases the loop.
        let mut room = start;
        while !in_maze[room] {
            way_out[room] = dice.side(area.inner_sides(room));
            room = room.neighbour(way_out[room]);
        }
        let mut room = start;
        while !in_maze[room] {
            in_maze[room] = true;
            room = plan.open(room, way_out[room]);
        }
    }
}
