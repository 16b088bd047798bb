//! The way through the fewest rooms: a breadth-first search.

use super::{neighbours, Geometry};
use laberinto::tiling::Room;
use laberinto::{Grid, Side, Size};
use std::collections::VecDeque;

/// The rooms from one of `starts` to the nearest room that `is_goal`, both included, within `size`.
/// `can_pass` is asked about a room, a side, and the room behind it. Earlier starts win ties.
pub fn shortest_way(
    tiling: &dyn Geometry,
    size: Size,
    starts: impl IntoIterator<Item = Room>,
    can_pass: impl Fn(Room, Side, Room) -> bool,
    is_goal: impl Fn(Room) -> bool,
) -> Option<Vec<Room>> {
    let mut queue = VecDeque::from_iter(starts);
    let mut came_from = Grid::filled(size, None);
    for &start in &queue {
        came_from.set(start.position(), Some(Room::NOWHERE));
    }
    while let Some(room) = queue.pop_front() {
        if is_goal(room) {
            let previous = |room: &Room| *came_from.get(room.position())?;
            let way = std::iter::successors(Some(room), previous);
            let mut way: Vec<Room> = way.take_while(|&room| room != Room::NOWHERE).collect();
            way.reverse();
            return Some(way);
        }
        for (side, next) in neighbours(tiling, room) {
            if came_from.get(next.position()) == Some(&None) && can_pass(room, side, next) {
                came_from.set(next.position(), Some(room));
                queue.push_back(next);
            }
        }
    }
    None
}
