//! The two ends of a new maze.

use super::plan::Plan;
use crate::room::Room;
use crate::tiling::{Area, Square};
use grid_core::{Dice, Direction, Position, Size};

/// The rooms in which a route may start, and those in which it may end. Neither list is empty.
pub struct Ends {
    /// The rooms that may be the entrance.
    pub entrances: Vec<Room>,
    /// The rooms that may be the exit.
    pub exits: Vec<Room>,
    /// The number of rooms on a straight route between them, which would be no puzzle.
    pub straight_length: u32,
}

impl Ends {
    /// The rooms of the top row, and those of the bottom row.
    pub(super) fn top_and_bottom(area: &Area<Square>) -> Self {
        let Size { width, height } = area.size();
        let [entrances, exits] = [0, height - 1].map(|y| {
            let row = (0..width).map(|x| Room::at(Position::new(x, y)));
            row.filter(|&room| area.contains(room)).collect()
        });
        Self { entrances, exits, straight_length: height.into() }
    }

    /// A random entrance and a random exit.
    pub(super) fn draw(&self, dice: &mut Dice) -> [Room; 2] {
        [&self.entrances, &self.exits].map(|rooms| rooms[dice.below(rooms.len())])
    }
}

/// Opens a door in a random room of the top row, and one in a random room of the bottom row.
pub(super) fn open_top_and_bottom(
    area: &Area<Square>,
    plan: &mut Plan,
    dice: &mut Dice,
) -> [Position; 2] {
    let [top, bottom] = Ends::top_and_bottom(area).draw(dice);
    plan.open_towards(top, Direction::Up);
    plan.open_towards(bottom, Direction::Down);
    [top, bottom].map(Room::position)
}

/// Opens a door on the left of a rectangle and one on its right, and gives them in file order.
pub(super) fn open_left_and_right(size: Size, plan: &mut Plan, dice: &mut Dice) -> [Position; 2] {
    let mut ends = [(0, Direction::Left), (size.width - 1, Direction::Right)].map(|(x, side)| {
        let room = Room::at(Position::new(x, dice.below(size.height)));
        plan.open_towards(room, side);
        room
    });
    ends.sort();
    ends.map(Room::position)
}
