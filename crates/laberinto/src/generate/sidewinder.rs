//! Cuts each row into random runs, and opens one door upwards from each run.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::Room;
use grid_core::{Direction, Position, Size};

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let Size { width, height } = plan.size();
    let room = |x, y| Room::at(Position::new(x, y));
    for x in 0..width - 1 {
        plan.open(room(x, 0), Direction::Right);
    }
    for y in 1..height {
        let mut run_start = 0;
        for x in 0..width {
            if x + 1 < width && dice.coin() {
                plan.open(room(x, y), Direction::Right);
            } else {
                plan.open(room(run_start + dice.below(x + 1 - run_start), y), Direction::Up);
                run_start = x + 1;
            }
        }
    }
}
