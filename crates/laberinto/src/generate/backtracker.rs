//! The recursive backtracker: a depth-first search that takes its turns at random.
//!
//! Walk to a random unvisited neighbour, opening the door on the way. Where there is none, back up
//! along the path until there is. The path is kept on a stack, in place of recursion.

use super::plan::Plan;
use super::side_die::random_side;
use crate::tiling::{Area, Tiling};
use grid_core::{Dice, Sides};

pub(super) fn carve(area: &Area<impl Tiling>, plan: &mut Plan, dice: &mut Dice) {
    let mut unvisited = area.checklist();
    let mut room = area.random_room(dice);
    let mut path = Vec::new();
    loop {
        unvisited[room] = false;
        let ways_on = area.sides_where(room, |next| unvisited[next]);
        if ways_on != Sides::NONE {
            path.push(room);
            room = plan.open(area.tiling, room, random_side(area.tiling, ways_on, dice));
        } else if let Some(previous) = path.pop() {
            room = previous;
        } else {
            return;
        }
    }
}
