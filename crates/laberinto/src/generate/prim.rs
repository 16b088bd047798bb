//! Prim's algorithm, with a random choice in place of the lightest edge.
//!
//! The maze grows from one room. Its frontier is the rooms that touch it and are not yet part of
//! it. Each step takes a random room of the frontier, and joins it to the maze by one door.

use super::plan::Plan;
use super::side_die::random_side;
use crate::room::RoomMap;
use crate::tiling::{Area, Tiling};
use grid_core::{Dice, Side};

pub(super) fn carve(area: &Area<impl Tiling>, plan: &mut Plan, dice: &mut Dice) {
    let tiling = area.tiling;
    let mut untouched = area.checklist();
    let mut in_maze = RoomMap::filled(false);
    let mut frontier = Vec::new();
    let mut room = area.random_room(dice);
    untouched[room] = false;
    loop {
        in_maze[room] = true;
        for side in Side::first(tiling.side_count()) {
            let next = tiling.neighbour(room, side);
            if untouched[next] {
                untouched[next] = false;
                frontier.push(next);
            }
        }
        let Some(chosen) = dice.take(&mut frontier) else { return };
        let towards_maze = area.sides_where(chosen, |next| in_maze[next]);
        plan.open(tiling, chosen, random_side(tiling, towards_maze, dice));
        room = chosen;
    }
}
