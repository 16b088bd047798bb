//! From a maze to tiles.

use super::geometry::{tile_of, tiles_for, WALL};
use crate::{doors, Maze};
use grid_core::{Grid, Sides};
use std::io::{self, Write};

const FLOOR: char = '.';

pub(crate) fn write(maze: &Maze, with_scores: bool, mut output: impl Write) -> io::Result<()> {
    let mut tiles = Grid::filled(tiles_for(maze.size()), WALL);
    let rooms = maze.size().positions().zip(maze.walls().cells()).zip(maze.scores().cells());
    for ((room, &walls), &score) in rooms {
        let digit = char::from_digit(score.into(), 16).filter(|_| with_scores);
        tiles.set(tile_of(room), digit.unwrap_or(FLOOR));
        for side in Sides::ALL.minus(walls).iter() {
            tiles.set(tile_of(room).moved(side, 1), FLOOR);
        }
    }
    for (room, side) in doors::outer(maze.walls()) {
        tiles.set(tile_of(room).moved(side, 1), if room == maze.entrance() { 'S' } else { 'E' });
    }
    for row in tiles.rows() {
        writeln!(output, "{}", String::from_iter(row))?;
    }
    Ok(())
}
