//! The sidewinder algorithm, which works row by row.
//!
//! The top row is one corridor. In each other row, a coin decides at every room whether the
//! corridor runs on to the right. Where it ends, one random room of that run gets a door upwards.

use super::plan::Plan;
use crate::room::Room;
use grid_core::{Dice, Direction, Position, Size};

pub(super) fn carve(Size { width, height }: Size, plan: &mut Plan, dice: &mut Dice) {
    let room = |x, y| Room::at(Position::new(x, y));
    for x in 0..width - 1 {
        plan.open_towards(room(x, 0), Direction::Right);
    }
    for y in 1..height {
        let mut run_start = 0;
        for x in 0..width {
            if x + 1 < width && dice.coin() {
                plan.open_towards(room(x, y), Direction::Right);
            } else {
                let run_length = x + 1 - run_start;
                plan.open_towards(room(run_start + dice.below(run_length), y), Direction::Up);
                run_start = x + 1;
            }
        }
    }
}
