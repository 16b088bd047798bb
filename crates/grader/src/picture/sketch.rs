//! Two mazes as text, to compare by eye. `S` is the entrance and `E` the exit.

use super::slot::Slot;
use super::trail::Trail;
use crate::quote::block;
use grid_core::{Direction, Position};
use laberinto::Maze;
use std::collections::HashSet;

/// Up to this many columns the two go side by side. Past the other limit they are left out.
const SIDE_BY_SIDE: u16 = 10;
const MAX_SIDE: u16 = 40;

/// The maze, and the maze with the slots `differing` the other way round.
pub fn of_walls(maze: &Maze, differing: &HashSet<Slot>) -> String {
    let sketch = |differing| lines(maze, differing, &Trail::default());
    pair(maze, [("the maze", sketch(&HashSet::new())), ("as drawn", sketch(differing))])
}

/// The maze with a cheapest route, and with the one that was `drawn`.
pub fn of_routes(maze: &Maze, drawn: &Trail) -> String {
    let sketch = |trail| lines(maze, &HashSet::new(), trail);
    pair(maze, [("cheapest", sketch(&Trail::cheapest(maze))), ("as drawn", sketch(drawn))])
}

fn pair(maze: &Maze, [(left_name, left), (right_name, right)]: [(&str, Vec<String>); 2]) -> String {
    let size = maze.size();
    if size.width > MAX_SIDE || size.height > MAX_SIDE {
        return String::new();
    }
    if size.width > SIDE_BY_SIDE {
        return block(left_name, &left.join("\n")) + &block(right_name, &right.join("\n"));
    }
    let width = 4 * usize::from(size.width) + 4;
    let rows = left.iter().zip(&right).map(|(left, right)| format!("{left:width$}{right}"));
    let heading = format!("{:width$}{right_name}", format!("{left_name}:"));
    block(&heading, &rows.collect::<Vec<_>>().join("\n"))
}

fn lines(maze: &Maze, differing: &HashSet<Slot>, trail: &Trail) -> Vec<String> {
    // Each slot is drawn as a step, a wall, a step through a wall, or nothing.
    let slot = |room, side, [step, wall, both, neither]: [&'static str; 4]| {
        let slot = Slot::new(room, side);
        match (trail.steps.contains(&slot), slot.has_wall(maze) != differing.contains(&slot)) {
            (true, false) => step,
            (false, true) => wall,
            (true, true) => both,
            (false, false) => neither,
        }
    };
    let across = |room, side| slot(room, side, [" * ", "---", "-X-", "   "]);
    let upright = |room, side| slot(room, side, ["*", "|", "X", " "]);
    let centre = |room| match room {
        _ if room == maze.entrance() => 'S',
        _ if room == maze.exit() => 'E',
        _ if trail.rooms.contains(&room) => '*',
        _ => ' ',
    };
    let row = |y| (0..maze.size().width).map(move |x| Position::new(x, y));
    let border =
        |y, side| row(y).fold("+".to_owned(), |line, room| line + across(room, side) + "+");

    let mut lines = vec![border(0, Direction::Up)];
    for y in 0..maze.size().height {
        let mut line = upright(Position::new(0, y), Direction::Left).to_owned();
        for room in row(y) {
            line += &format!(" {} {}", centre(room), upright(room, Direction::Right));
        }
        lines.extend([line.trim_end().to_owned(), border(y, Direction::Down)]);
    }
    lines
}
