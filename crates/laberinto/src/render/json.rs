//! A maze's solution and shape as one JSON object. It holds only numbers, so nothing needs escaping.

use crate::room::{Room, RoomMap};
use crate::Maze;
use grid_core::{Direction, Position};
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
        count_loops(maze),
        maze.walls().cells().iter().filter(|walls| walls.count() == 3).count(),
    )
}

/// The number of independent cycles: the inner doors that a flood of every region does not need.
fn count_loops(maze: &Maze) -> usize {
    let size = maze.size();
    let mut dry = RoomMap::inside(size);
    let (mut door_sides, mut needed) = (0, 0);
    for source in size.positions() {
        let mut wet = Vec::from_iter(std::mem::take(&mut dry[Room::at(source)]).then_some(source));
        while let Some(room) = wet.pop() {
            let is_open =
                |&side: &Direction| maze.walls().get(room).is_some_and(|w| !w.contains(side));
            for next in
                Direction::ALL.into_iter().filter(is_open).filter_map(|side| size.step(room, side))
            {
                door_sides += 1;
                if std::mem::take(&mut dry[Room::at(next)]) {
                    needed += 1;
                    wet.push(next);
                }
            }
        }
    }
    door_sides / 2 - needed
}
