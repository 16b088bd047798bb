//! Splits the maze by a wall with one door, and then each part likewise, down to single rooms.

use super::dice::Dice;
use super::plan::Plan;
use crate::room::Room;
use grid_core::{Direction, Position, Size};

pub(super) fn carve(plan: &mut Plan, dice: &mut Dice) {
    let mut chambers = vec![(Position::new(0, 0), plan.size())];
    while let Some((corner, Size { width, height })) = chambers.pop() {
        if (width, height) == (1, 1) {
            continue;
        }
        // Cutting across the longer side keeps the chambers from turning into long strips.
        if width > height || (width == height && dice.coin()) {
            let (left, door) = (1 + dice.below(width - 1), dice.below(height));
            let right_corner = corner.moved(Direction::Right, left);
            plan.open(Room::at(right_corner.moved(Direction::Down, door)), Direction::Left);
            chambers.push((corner, Size::new(left, height)));
            chambers.push((right_corner, Size::new(width - left, height)));
        } else {
            let (upper, door) = (1 + dice.below(height - 1), dice.below(width));
            let lower_corner = corner.moved(Direction::Down, upper);
            plan.open(Room::at(lower_corner.moved(Direction::Right, door)), Direction::Up);
            chambers.push((corner, Size::new(width, upper)));
            chambers.push((lower_corner, Size::new(width, height - upper)));
        }
    }
}
