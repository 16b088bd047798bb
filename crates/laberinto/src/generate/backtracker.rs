//! A random walk that never re-enters a room, and backs up when it is stuck.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::RoomMap;
use grid_core::Sides;

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let mut unvisited = RoomMap::inside(plan.size());
    let mut room = dice.room(plan.size());
    // The rooms on the way here that had another way on. No other is worth backing up to.
    let mut forks = Vec::new();
    loop {
        unvisited[room] = false;
        let ways = room.sides_where(|next| unvisited[next]);
        if ways == Sides::NONE {
            let Some(fork) = forks.pop() else { return };
            room = fork;
        } else {
            let side = dice.side(ways);
            // Pushed and perhaps taken back, since a branch here could not be predicted.
            forks.push(room);
            forks.truncate(forks.len() - usize::from(ways.without(side) == Sides::NONE));
            room = plan.open(room, side);
        }
    }
}
