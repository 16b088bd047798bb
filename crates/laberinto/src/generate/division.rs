//! Recursive division.
//!
//! Split a chamber in two by a wall with one door, and then split each part likewise, down to
//! single rooms. A plan starts with all its walls, so only the doors need making. The chambers
//! still to split are kept on a stack, in place of recursion.

use super::plan::Plan;
use crate::room::Room;
use grid_core::{Dice, Direction, Position, Size};

pub(super) fn carve(size: Size, plan: &mut Plan, dice: &mut Dice) {
    // Each chamber is its top left room and its size.
    let mut chambers = vec![(Position::new(0, 0), size)];
    while let Some((Position { x, y }, Size { width, height })) = chambers.pop() {
        if width == 1 && height == 1 {
            continue;
        }
        // Cutting across the longer side keeps the chambers from turning into long strips.
        if width > height || (width == height && dice.coin()) {
            let left_width = 1 + dice.below(width - 1);
            let door = Position::new(x + left_width, y + dice.below(height));
            plan.open_towards(Room::at(door), Direction::Left);
            chambers.push((Position::new(x, y), Size::new(left_width, height)));
            chambers.push((Position::new(door.x, y), Size::new(width - left_width, height)));
        } else {
            let upper_height = 1 + dice.below(height - 1);
            let door = Position::new(x + dice.below(width), y + upper_height);
            plan.open_towards(Room::at(door), Direction::Up);
            chambers.push((Position::new(x, y), Size::new(width, upper_height)));
            chambers.push((Position::new(x, door.y), Size::new(width, height - upper_height)));
        }
    }
}
