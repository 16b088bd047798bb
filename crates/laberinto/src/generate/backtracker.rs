//! The recursive backtracker: a depth-first search that takes its turns at random.
//!
//! Walk to a random unvisited neighbour, opening the door on the way. Where there is none, back up
//! along the path until there is. The path is kept on a stack, in place of recursion.

use super::{dice::Dice, plan::Plan};
use crate::tiling::{Area, SideSet, Tiling};

pub(super) fn carve(area: &Area<impl Tiling>, plan: &mut Plan, dice: &mut Dice) {
    let mut unvisited = area.checklist();
    let mut room = dice.room(area);
    let mut path = Vec::new();
    loop {
        unvisited[room] = false;
        let ways_on = area.sides_where(room, |next| unvisited[next]);
        if ways_on != SideSet::NONE {
            path.push(room);
            room = plan.open(area.tiling, room, dice.side(area.tiling, ways_on));
        } else if let Some(previous) = path.pop() {
            room = previous;
        } else {
            return;
        }
    }
}
