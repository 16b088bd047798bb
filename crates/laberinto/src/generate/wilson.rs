//! Wilson's algorithm, which makes every spanning tree equally likely.
//!
//! The maze starts as one room. From each room that is not yet in it, walk at random until the
//! walk meets the maze. Erase the loops from that walk, and add what is left.

use super::side_die::random_side;
use super::{plan::Plan, RecipeError};
use crate::room::{Room, RoomMap};
use crate::tiling::{Area, Tiling};
use grid_core::{Dice, Position, Side, Sides};

/// Fails if the walks need more than `steps_left`. A walk can be lost for minutes in a wide part of
/// a shape whose only way out is narrow.
pub(super) fn carve(
    area: &Area<impl Tiling>,
    plan: &mut Plan,
    dice: &mut Dice,
    steps_left: &mut u64,
) -> Result<(), RecipeError> {
    let tiling = area.tiling;
    // The walks pass through each room many times, so its choices are worked out once.
    let mut choices = RoomMap::filled(Sides::NONE);
    for room in area.rooms() {
        choices[room] = area.inner_sides(room);
    }

    // Any first room gives the same distribution, and the first walk finds the centre soonest.
    let centre = Room::at(Position::new(area.size().width / 2, area.size().height / 2));
    let first = if area.contains(centre) { centre } else { area.random_room(dice) };
    let mut in_maze = RoomMap::filled(false);
    in_maze[first] = true;

    let mut way_out = RoomMap::filled(Side(0));
    for start in area.rooms() {
        // A walk that comes back to a room overwrites its way out, and that erases the loop.
        let mut room = start;
        while !in_maze[room] {
            *steps_left = steps_left.checked_sub(1).ok_or(RecipeError::WalksTooLong)?;
            way_out[room] = random_side(tiling, choices[room], dice);
            room = tiling.neighbour(room, way_out[room]);
        }
        let mut room = start;
        while !in_maze[room] {
            in_maze[room] = true;
            room = plan.open(tiling, room, way_out[room]);
        }
    }
    Ok(())
}
