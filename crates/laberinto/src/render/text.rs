//! A maze in box-drawing characters. A room is four columns by two lines, walls included.

use crate::Maze;
use grid_core::{Direction, Grid, Position, Sides, Size};
use std::io::{self, Write};

/// The character where walls meet, indexed by the `Sides` that they leave towards.
const JOINTS: [char; 16] =
    [' ', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];
const TRAIL: char = '•';

pub(crate) fn write(maze: &Maze, solution: bool, mut output: impl Write) -> io::Result<()> {
    let Size { width, height } = maze.size();
    let mut canvas = Grid::filled(Size::new(4 * width + 1, 2 * height + 1), ' ');
    draw_walls(maze, &mut canvas);
    if solution {
        for door in maze.route().rooms().windows(2) {
            let (from, to) = (centre(door[0]), centre(door[1]));
            canvas.set(Position::new((from.x + to.x) / 2, (from.y + to.y) / 2), TRAIL);
            canvas.set(to, TRAIL);
        }
    }
    canvas.set(centre(maze.entrance()), 'S');
    canvas.set(centre(maze.exit()), 'E');
    for row in canvas.rows() {
        writeln!(output, "{}", row.iter().collect::<String>().trim_end())?;
    }
    if solution {
        writeln!(output, "Score {}, from S to E", maze.route().score())?;
    }
    Ok(())
}

fn draw_walls(maze: &Maze, canvas: &mut Grid<char>) {
    for (room, walls) in maze.size().positions().zip(maze.walls().cells()) {
        for side in Direction::ALL.into_iter().filter(|&side| walls.contains(side)) {
            if side.is_horizontal() {
                canvas.set(centre(room).moved(side, 2), '│');
            } else {
                let start = centre(room).moved(side, 1).moved(Direction::Left, 1);
                (0..3).for_each(|n| canvas.set(start.moved(Direction::Right, n), '─'));
            }
        }
    }
    let Size { width, height } = maze.size();
    for corner in Size::new(width + 1, height + 1).positions() {
        let joint = Position::new(4 * corner.x, 2 * corner.y);
        let has_wall = |side| canvas.get(joint.moved(side, 1)).is_some_and(|&c| c != ' ');
        let sides = Direction::ALL.into_iter().filter(|&side| has_wall(side));
        let sides = sides.fold(Sides::NONE, Sides::with);
        canvas.set(joint, JOINTS[usize::from(sides.bits())]);
    }
}

fn centre(room: Position) -> Position {
    Position::new(4 * room.x + 2, 2 * room.y + 1)
}
