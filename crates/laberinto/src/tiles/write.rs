//! From a maze to tiles.

use super::geometry::{tile_of, tiles_for};
use super::signs::{FLOOR, WALL};
use crate::room::Room;
use crate::{doors, Maze};
use grid_core::{Grid, Position, Sides};
use std::io::{self, Write};

pub(crate) fn write(maze: &Maze, with_scores: bool, mut output: impl Write) -> io::Result<()> {
    let shown_score = |room| maze.scores().get(room).copied().filter(|_| with_scores);
    let has_score_to_keep = |room| shown_score(room).is_some_and(|score| score > 0);
    let mut tiles = Grid::filled(tiles_for(maze.size()), WALL);
    for (room, &walls) in maze.size().positions().zip(maze.walls().cells()) {
        // A room with four walls, such as one outside a shape, stays solid.
        if walls != Sides::ALL || has_score_to_keep(room) {
            let digit = shown_score(room).and_then(|score| char::from_digit(score.into(), 16));
            tiles.set(tile_of(room), digit.unwrap_or(FLOOR));
        }
        for side in Sides::ALL.minus(walls).iter() {
            tiles.set(tile_of(room).moved(side, 1), FLOOR);
        }
    }

    let ends = [maze.entrance(), maze.exit()];
    let [start, goal] = ends.map(tile_of);
    let mut last_line = String::new();
    // Of two letters in the border, the earlier is read as the entrance.
    if maze.inner_end().is_none() && Room::at(ends[0]) < Room::at(ends[1]) {
        for (room, side) in doors::outer(maze.walls()) {
            tiles.set(tile_of(room).moved(side, 1), if room == ends[0] { 'S' } else { 'E' });
        }
    } else if ends.into_iter().any(has_score_to_keep) {
        let [start, goal] = [start, goal].map(|Position { x, y }| format!("{x},{y}"));
        last_line = format!("From {start} to {goal}\n");
    } else {
        tiles.set(start, 'S');
        tiles.set(goal, 'E');
    }
    for row in tiles.rows() {
        writeln!(output, "{}", String::from_iter(row))?;
    }
    output.write_all(last_line.as_bytes())
}
