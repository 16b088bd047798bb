//! The two outer doors of a new maze. Each function gives their rooms in file order.

use super::{area::Area, dice::Dice, plan::Plan};
use crate::room::Room;
use grid_core::{Direction, Position, Size};

/// Opens a door in a random room of the top row, and one in a random room of the bottom row.
pub(super) fn open_top_and_bottom(area: &Area, plan: &mut Plan, dice: &mut Dice) -> [Position; 2] {
    let Size { width, height } = area.size();
    [(0, Direction::Up), (height - 1, Direction::Down)].map(|(y, side)| {
        let row = (0..width).map(|x| Room::at(Position::new(x, y)));
        let row: Vec<Room> = row.filter(|&room| area.contains(room)).collect();
        let room = row[dice.index(row.len())];
        plan.open(room, side);
        room.position()
    })
}

/// Opens a door on the left of a rectangle, and one on its right.
pub(super) fn open_left_and_right(size: Size, plan: &mut Plan, dice: &mut Dice) -> [Position; 2] {
    let mut ends = [(0, Direction::Left), (size.width - 1, Direction::Right)].map(|(x, side)| {
        let room = Room::at(Position::new(x, dice.below(size.height)));
        plan.open(room, side);
        room
    });
    ends.sort();
    ends.map(Room::position)
}
