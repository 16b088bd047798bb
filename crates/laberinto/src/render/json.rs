//! A maze's solution and shape as one JSON object. It holds only numbers, so nothing needs escaping.

use crate::Maze;
use grid_core::Position;
use std::io::{self, Write};

pub(crate) fn write(maze: &Maze, mut output: impl Write) -> io::Result<()> {
    let pair = |room: &Position| format!("[{},{}]", room.x, room.y);
    let route: Vec<String> = maze.route().rooms().iter().map(pair).collect();
    writeln!(
        output,
        r#"{{"width":{},"height":{},"entrance":{},"exit":{},"score":{},"route":[{}],"loops":{},"dead_ends":{}}}"#,
        maze.size().width,
        maze.size().height,
        pair(&maze.entrance()),
        pair(&maze.exit()),
        maze.route().score(),
        route.join(","),
        maze.loops(),
        maze.dead_ends(),
    )
}
