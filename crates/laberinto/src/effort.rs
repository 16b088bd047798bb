//! How much work a maze is, for a solver who sees where the goal lies but not the way there.
//!
//! This solver makes a greedy depth-first search. Of the doors to rooms that it has not visited, it
//! takes the one whose room is nearest to the goal, and at a dead end it backs up. People often
//! start from the exit, so the rooms that it visits are counted in both directions.

use crate::room::{Room, RoomMap};
use crate::tiling::{Area, SideSet, Tiling};

/// The rooms visited on the way from one of the `ends` to the other, plus those on the way back.
pub(crate) fn between(area: &Area<impl Tiling>, doors: &RoomMap<SideSet>, ends: [Room; 2]) -> u32 {
    let [entrance, exit] = ends;
    rooms_visited(area, doors, entrance, exit) + rooms_visited(area, doors, exit, entrance)
}

/// How many rooms the solver sees from `start` to `goal`, those two included.
fn rooms_visited(
    area: &Area<impl Tiling>,
    doors: &RoomMap<SideSet>,
    start: Room,
    goal: Room,
) -> u32 {
    let tiling = area.tiling;
    let mut unvisited = area.checklist();
    let mut visited = 1;
    let mut room = start;
    // Only a room with a door left to try is worth backing up to.
    let mut forks = Vec::new();
    while room != goal {
        unvisited[room] = false;
        let mut ways_on = area.sides_where(room, |next| unvisited[next]).shared_with(doors[room]);
        if let Some(first) = ways_on.take_first() {
            let mut nearest = tiling.neighbour(room, first);
            if ways_on != SideSet::NONE {
                forks.push(room);
            }
            for other in ways_on.iter().map(|side| tiling.neighbour(room, side)) {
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
