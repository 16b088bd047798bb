//! Common mistakes in scoring a door. Most mazes forgive them, and a test checks that ours do not.

use grid_core::{Direction, Grid};
use laberinto::Maze;

/// What a solver pays for a door, given the scores of the room that it leaves and the one it enters.
pub type DoorScore = fn(u32, u32) -> u32;

const RIGHT: DoorScore = |left, entered| 1 + left + entered;

/// A breadth-first search finds the shortest route.
pub const IGNORES_SCORES: DoorScore = |_, _| 1;

/// Forgetting the 1, and counting only the room that is entered.
pub const MISTAKES: [DoorScore; 2] = [|left, entered| left + entered, |_, entered| 1 + entered];

/// Whether every route that is cheapest by `mistake` really costs more than the best one.
pub fn misleads(maze: &Maze, mistake: DoorScore) -> bool {
    let score = |room| maze.scores().get(room).map_or(0, |&score| u32::from(score));
    // Bellman-Ford on pairs: the mistaken total decides, and the true one breaks its ties.
    let mut best: Grid<Option<(u32, u32)>> = Grid::filled(maze.size(), None);
    best.set(maze.entrance(), Some((0, 0)));
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for (room, walls) in maze.size().positions().zip(maze.walls().cells()) {
            let Some(&Some((mistaken, real))) = best.get(room) else { continue };
            for side in Direction::ALL.into_iter().filter(|&side| !walls.contains(side)) {
                let next = room.moved(side, 1);
                let pay = |door: DoorScore| door(score(room), score(next));
                let totals = (mistaken + pay(mistake), real + pay(RIGHT));
                if best.get(next).is_some_and(|known| known.is_none_or(|known| totals < known)) {
                    best.set(next, Some(totals));
                    has_improved = true;
                }
            }
        }
    }
    matches!(best.get(maze.exit()), Some(&Some((_, real))) if real > maze.route().score())
}
