//! From a maze to a text that [`read`](crate::read()) reads back.

use crate::layout::Layout;
use grid_core::{Direction, Grid, Position, Sides, Size};
use std::io::{self, Write};

/// The character where walls meet, indexed by the `Sides` that they leave towards.
const JOINTS: [char; 16] =
    [' ', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];
const TRAIL: char = '•';

/// Writes tiles with posts: `#` for a wall, `.` for floor, and any `scores` as hex digits.
pub fn write_tiles(
    walls: &Grid<Sides>,
    scores: Option<&Grid<u8>>,
    ends: [Position; 2],
    mut output: impl Write,
) -> io::Result<()> {
    let (size, tile_of) = (walls.size(), |room| Layout::Posts.tile_of(room));
    let score = |room| scores.and_then(|scores| scores.get(room).copied());
    let has_score_to_keep = |room| score(room).is_some_and(|score| score > 0);
    let mut tiles = Grid::filled(Size::new(2 * size.width + 1, 2 * size.height + 1), '#');
    let mut outer_doors = Vec::new();
    for (room, &walls) in size.positions().zip(walls.cells()) {
        // A room with four walls, such as one outside a shape, stays solid.
        if walls != Sides::ALL || has_score_to_keep(room) {
            let digit = score(room).and_then(|score| char::from_digit(score.into(), 16));
            tiles.set(tile_of(room), digit.unwrap_or('.'));
        }
        for side in Sides::ALL.minus(walls).iter() {
            tiles.set(tile_of(room).moved(side, 1), '.');
            if size.step(room, side).is_none() {
                outer_doors.push((room, side));
            }
        }
    }

    let [start, goal] = ends.map(tile_of);
    let has_outer_door = |end| outer_doors.iter().any(|&(room, _)| room == end);
    let mut caption = String::new();
    // Of two letters in the border, the earlier is read as the start.
    if ends.into_iter().all(has_outer_door) && size.index(ends[0]) < size.index(ends[1]) {
        for (room, side) in outer_doors {
            tiles.set(tile_of(room).moved(side, 1), if room == ends[0] { 'S' } else { 'E' });
        }
    } else if ends.into_iter().any(has_score_to_keep) {
        caption = format!("From {},{} to {},{}\n", start.x, start.y, goal.x, goal.y);
    } else {
        tiles.set(start, 'S');
        tiles.set(goal, 'E');
    }
    for row in tiles.rows() {
        writeln!(output, "{}", String::from_iter(row))?;
    }
    output.write_all(caption.as_bytes())
}

/// Writes a drawing in box characters, and any `route` with its score. A room is four columns by
/// two lines, walls included. If the maze `has_solid_rooms`, those with four walls are filled.
pub fn write_drawing(
    walls: &Grid<Sides>,
    has_solid_rooms: bool,
    [start, goal]: [Position; 2],
    route: Option<(&[Position], u32)>,
    mut output: impl Write,
) -> io::Result<()> {
    let Size { width, height } = walls.size();
    let mut canvas = Grid::filled(Size::new(4 * width + 1, 2 * height + 1), ' ');
    draw_walls(walls, &mut canvas);
    for (room, &sides) in walls.size().positions().zip(walls.cells()) {
        if has_solid_rooms && sides == Sides::ALL {
            (1..4).for_each(|n| canvas.set(Position::new(4 * room.x + n, centre(room).y), '█'));
        }
    }
    for door in route.iter().flat_map(|(rooms, _)| rooms.windows(2)) {
        let (from, to) = (centre(door[0]), centre(door[1]));
        canvas.set(Position::new((from.x + to.x) / 2, (from.y + to.y) / 2), TRAIL);
        canvas.set(to, TRAIL);
    }
    canvas.set(centre(start), 'S');
    canvas.set(centre(goal), 'E');
    for row in canvas.rows() {
        writeln!(output, "{}", String::from_iter(row).trim_end())?;
    }
    route.map_or(Ok(()), |(_, score)| writeln!(output, "Score {score}, from S to E"))
}

fn draw_walls(walls: &Grid<Sides>, canvas: &mut Grid<char>) {
    for (room, walls) in walls.size().positions().zip(walls.cells()) {
        for side in Direction::ALL.into_iter().filter(|&side| walls.contains(side)) {
            if side.is_horizontal() {
                canvas.set(centre(room).moved(side, 2), '│');
            } else {
                let start = centre(room).moved(side, 1).moved(Direction::Left, 1);
                (0..3).for_each(|n| canvas.set(start.moved(Direction::Right, n), '─'));
            }
        }
    }
    let Size { width, height } = walls.size();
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
