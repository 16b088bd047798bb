//! Loop-erased random walks, which make every spanning tree equally likely.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::{Room, RoomMap};
use grid_core::{Direction, Position, Sides};

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let size = plan.size();
    let mut inner_sides = RoomMap::filled(Sides::NONE);
    Room::all(size).for_each(|room| inner_sides[room] = plan.inner_sides(room));
    let mut joined = RoomMap::filled(false);
    // Any root gives the same distribution, and the first walk finds the centre soonest.
    joined[Room::at(Position::new(size.width / 2, size.height / 2))] = true;
    // Keeping only the last way out of each room is what erases a walk's loops.
    let mut way_out = RoomMap::filled(Direction::Right);
    for start in Room::all(size) {
        let mut room = start;
        while !joined[room] {
            let side = dice.side(inner_sides[room]);
            way_out[room] = side;
            room = room.neighbour(side);
        }
        room = start;
        while !joined[room] {
            joined[room] = true;
            room = plan.open(room, way_out[room]);
        }
    }
}
