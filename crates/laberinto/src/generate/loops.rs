//! Turns dead ends into loops, which give the scores a choice of routes to matter for.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::Room;
use grid_core::{Position, Sides};

/// Opens a random wall of random dead ends, until `percent` of them, rounded up, are gone. A door
/// between two dead ends removes both, so the share may be passed by one.
pub(super) fn open_dead_ends(plan: &mut Plan, percent: u8, dice: &mut Dice) {
    let mut dead_ends = find_dead_ends(plan);
    let wanted = (dead_ends.len() * usize::from(percent)).div_ceil(100);
    let mut gone = 0;
    while gone < wanted {
        let Some(room) = dice.take(&mut dead_ends) else { return };
        let doors = plan.doors()[room];
        if is_dead_end(doors) {
            let side = dice.side(Sides::from_bits(plan.inner_sides(room).bits() & !doors.bits()));
            gone += 1 + usize::from(is_dead_end(plan.doors()[room.neighbour(side)]));
            plan.open(room, side);
        }
    }
}

/// The rooms with one door, outer doors counted, in file order.
fn find_dead_ends(plan: &Plan) -> Vec<Room> {
    let mut dead_ends = Vec::new();
    let mut found = [Room::NOWHERE; 256];
    for (y, row) in (0..).zip(plan.doors().rows(plan.size())) {
        let mut count = 0_u8;
        // Every room is noted, and kept by moving on, since a branch here could not be predicted.
        for (x, &doors) in (0..).zip(row) {
            found[usize::from(count)] = Room::at(Position::new(x, y));
            count += u8::from(is_dead_end(doors));
        }
        dead_ends.extend(&found[..count.into()]);
    }
    dead_ends
}

/// Whether a room, which has at least one door, has no second.
fn is_dead_end(doors: Sides) -> bool {
    doors.bits() & doors.bits().wrapping_sub(1) == 0
}
