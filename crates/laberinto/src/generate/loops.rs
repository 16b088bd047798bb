//! Turns dead ends into loops, which give the scores a choice of routes to matter for.

use super::plan::Plan;
use super::side_die::random_side;
use crate::room::Room;
use crate::tiling::{Area, Square, Tiling};
use grid_core::{Dice, Sides};

/// Opens a random wall of random dead ends, until `percent` of them, rounded up, are gone. A door
/// between two dead ends removes both, so the share may be passed by one.
pub(super) fn open_dead_ends(area: &Area<Square>, plan: &mut Plan, percent: u8, dice: &mut Dice) {
    let mut dead_ends: Vec<Room> = area.rooms().filter(|&room| is_dead_end(plan, room)).collect();
    let wanted = (dead_ends.len() * usize::from(percent)).div_ceil(100);
    let mut gone = 0;
    while gone < wanted {
        let Some(room) = dice.take(&mut dead_ends) else { return };
        // The tip of a shape may have no wall to open.
        let inner_walls = area.inner_sides(room).minus(plan.doors()[room]);
        if is_dead_end(plan, room) && inner_walls != Sides::NONE {
            let side = random_side(&Square, inner_walls, dice);
            gone += if is_dead_end(plan, Square.neighbour(room, side)) { 2 } else { 1 };
            plan.open(&Square, room, side);
        }
    }
}

/// Whether `room` has exactly one door, outer doors counted.
fn is_dead_end(plan: &Plan, room: Room) -> bool {
    plan.doors()[room].count() == 1
}
