//! Prim's algorithm, with a random choice in place of the lightest edge.
//!
//! The maze grows from one room. Its frontier is the rooms that touch it and are not yet part of
//! it. Each step takes a random room of the frontier, and joins it to the maze by one door.

use super::{area::Area, dice::Dice, plan::Plan};
use crate::room::RoomMap;

pub(super) fn carve(area: &Area, plan: &mut Plan, dice: &mut Dice) {
    let mut untouched = area.checklist();
    let mut in_maze = RoomMap::filled(false);
    let mut frontier = Vec::new();
    let mut room = dice.room(area);
    untouched[room] = false;
    loop {
        in_maze[room] = true;
        for next in room.neighbours() {
            if untouched[next] {
                untouched[next] = false;
                frontier.push(next);
            }
        }
        let Some(chosen) = dice.take(&mut frontier) else { return };
        let towards_maze = chosen.sides_where(|next| in_maze[next]);
        plan.open(chosen, dice.side(towards_maze));
        room = chosen;
    }
}
