//! Common mistakes in scoring a door. Most mazes forgive them, and a test checks that ours do not.

use grid_core::{Direction, Grid, Position};
use laberinto::Maze;

#[derive(Clone, Copy)]
pub enum Mistake {
    /// A breadth-first search finds the shortest route.
    IgnoresScores,
    ForgetsTheOne,
    ScoresOneRoom,
    /// Every door of this room costs 1.
    UnscoredRoom(Position),
}

/// Whether every route that is cheapest by `mistake` really costs more than the best one.
pub fn misleads(maze: &Maze, mistake: Mistake) -> bool {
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
                let cost = 1 + score(room) + score(next);
                let mistaken_cost = match mistake {
                    Mistake::IgnoresScores => 1,
                    Mistake::ForgetsTheOne => cost - 1,
                    Mistake::ScoresOneRoom => 1 + score(next),
                    Mistake::UnscoredRoom(end) if end == room || end == next => 1,
                    Mistake::UnscoredRoom(_) => cost,
                };
                let totals = (mistaken + mistaken_cost, real + cost);
                if best.get(next).is_some_and(|known| known.is_none_or(|known| totals < known)) {
                    best.set(next, Some(totals));
                    has_improved = true;
                }
            }
        }
    }
    matches!(best.get(maze.exit()), Some(&Some((_, real))) if real > maze.route().score())
}
