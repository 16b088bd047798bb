//! How much work a maze is, for a solver who sees where the goal lies but not the way there.
//!
//! This solver makes a greedy depth-first search. Of the doors to rooms that it has not visited, it
//! takes the one whose room is nearest to the goal, and at a dead end it backs up. People often
//! start from the exit, so the rooms that it visits are counted in both directions.

use crate::room::{Room, RoomMap};
use crate::tiling::{Area, Tiling};
use grid_core::Sides;

/// The rooms visited on the way from one of the `ends` to the other, plus those on the way back.
pub(crate) fn between(area: &Area<impl Tiling>, doors: &RoomMap<Sides>, ends: [Room; 2]) -> u32 {
    let [entrance, exit] = ends;
    rooms_visited(area, doors, entrance, exit) + rooms_visited(area, doors, exit, entrance)
}

/// How many rooms the solver sees from `start` to `goal`, those two included.
fn rooms_visited(area: &Area<impl Tiling>, doors: &RoomMap<Sides>, start: Room, goal: Room) -> u32 {
    let tiling = area.tiling;
    let mut unvisited = area.checklist();
    let mut visited = 1;
    let mut room = start;
    // Only a room with a door left to try is worth backing up to.
    let mut forks = Vec::new();
    while room != goal {
        unvisited[room] = false;
        let ways_on = area.sides_where(room, |next| unvisited[next]).shared_with(doors[room]);
        let mut next_rooms = ways_on.numbered().map(|side| tiling.neighbour(room, side));
        if let Some(mut nearest) = next_rooms.next() {
            if ways_on.count() > 1 {
                forks.push(room);
            }
            for other in next_rooms {
                if tiling.squared_distance(other, goal) < tiling.squared_distance(nearest, goal) {
                    nearest = other;
                }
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
