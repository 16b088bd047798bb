//! A maze as one JSON object. It holds only numbers, so nothing needs escaping.

use crate::Maze;
use grid_core::{Grid, Position};
use std::io::{self, Write};

pub(crate) fn write(maze: &Maze, mut output: impl Write) -> io::Result<()> {
    let members = [
        ("width", maze.size().width.to_string()),
        ("height", maze.size().height.to_string()),
        ("entrance", pair(&maze.entrance())),
        ("exit", pair(&maze.exit())),
        ("score", maze.route().score().to_string()),
        ("route", list(maze.route().rooms().iter().map(pair))),
        ("loops", maze.loops().to_string()),
        ("dead_ends", maze.dead_ends().to_string()),
        ("effort", maze.effort().to_string()),
        ("walls", rows(maze.walls(), |walls| walls.bits().to_string())),
        ("scores", rows(maze.scores(), u8::to_string)),
        ("costs", rows(&maze.costs(), |cost| cost.map_or("null".into(), |cost| cost.to_string()))),
    ];
    let members = members.map(|(name, value)| format!("\"{name}\":{value}"));
    writeln!(output, "{{{}}}", members.join(","))
}

fn pair(room: &Position) -> String {
    format!("[{},{}]", room.x, room.y)
}

fn rows<T>(grid: &Grid<T>, value: impl Fn(&T) -> String) -> String {
    list(grid.rows().map(|row| list(row.iter().map(&value))))
}

/// A JSON array of `items`, each of which is JSON already.
pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
