//! How much work a maze is, for a solver who sees where the goal lies but not the way there.
//!
//! This solver makes a greedy depth-first search. Of the doors to rooms that it has not visited, it
//! takes the one whose room is nearest to the goal, and at a dead end it backs up. People often
//! start from the exit, so the rooms that it visits are counted in both directions.

use crate::room::{Room, RoomMap};
use grid_core::{Grid, Position, Sides};

/// The rooms visited on the way from one of the `ends` to the other, plus those on the way back.
pub(crate) fn between(walls: &Grid<Sides>, ends: [Position; 2]) -> u32 {
    let [entrance, exit] = ends.map(Room::at);
    rooms_visited(walls, entrance, exit) + rooms_visited(walls, exit, entrance)
}

/// How many rooms the solver sees from `start` to `goal`, those two included.
fn rooms_visited(walls: &Grid<Sides>, start: Room, goal: Room) -> u32 {
    let mut unvisited = RoomMap::inside(walls.size());
    let mut visited = 1;
    let mut room = start;
    // Only a room with a door left to try is worth backing up to.
    let mut forks = Vec::new();
    while room != goal {
        unvisited[room] = false;
        let walled = walls.get(room.position()).copied().unwrap_or(Sides::ALL);
        let doors = room.sides_where(|next| unvisited[next]).minus(walled);
        let ways_on = doors.iter().map(|side| room.neighbour(side));
        if let Some(nearest) = ways_on.min_by_key(|&next| squared_distance(next, goal)) {
            if doors.count() > 1 {
                forks.push(room);
            }
            room = nearest;
            visited += 1;
        } else if let Some(fork) = forks.pop() {
            room = fork;
        } else {
            break;
        }
    }
    visited
}

/// The square of the distance in a straight line, which sorts as the distance does.
fn squared_distance(a: Room, b: Room) -> u32 {
    let (a, b) = (a.position(), b.position());
    u32::from(a.x.abs_diff(b.x)).pow(2) + u32::from(a.y.abs_diff(b.y)).pow(2)
}
