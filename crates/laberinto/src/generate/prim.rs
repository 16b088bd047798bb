//! Grows the maze from one room, each time by a random room that touches it.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::RoomMap;
use grid_core::Direction;

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let mut untouched = RoomMap::inside(plan.size());
    let mut joined = RoomMap::filled(false);
    let mut frontier = Vec::new();
    let mut room = dice.room(plan.size());
    untouched[room] = false;
    loop {
        joined[room] = true;
        for next in Direction::ALL.map(|side| room.neighbour(side)) {
            // Pushed and perhaps taken back, since a branch here could not be predicted.
            frontier.push(next);
            frontier.truncate(frontier.len() - usize::from(!std::mem::take(&mut untouched[next])));
        }
        let Some(next) = dice.take(&mut frontier) else { return };
        room = next;
        plan.open(room, dice.side(room.sides_where(|next| joined[next])));
    }
}
