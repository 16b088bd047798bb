//! Checks every rule of the format, going on after a fault for as long as the rest has a meaning.

use super::layout::{self, HEADER_BYTES, READ_LIMIT, ROWS_OFFSET};
use super::{Fault, InvalidMaze, Place};
use crate::maze::SIDE_LENGTHS;
use crate::{doors, solve, Maze};
use grid_core::{Direction, Grid, Position, Sides, Size};

pub(super) fn decode(file: &[u8]) -> Result<Maze, InvalidMaze> {
    let mut faults = Vec::new();
    let Some(size) = check_header(file, &mut faults) else {
        return Err(InvalidMaze::unreadable(faults));
    };
    check_length(file.len(), size, &mut faults);
    let rooms = &file[HEADER_BYTES..file.len().min(layout::file_length(size))];
    match check_rooms(rooms, size, &mut faults) {
        Some(maze) if faults.is_empty() => Ok(maze),
        _ => Err(InvalidMaze::of(file, faults)),
    }
}

/// The size that the header gives, if the rest of the file is worth reading.
fn check_header(file: &[u8], faults: &mut Vec<Fault>) -> Option<Size> {
    let start = &file[..file.len().min(ROWS_OFFSET)];
    let is_mze = layout::magic().starts_with(start);
    if !is_mze {
        faults.push(Fault::Magic { found: start.to_vec() });
    }
    let Some(size) = layout::stated_size(file) else {
        faults.push(Fault::ShortHeader { length: file.len() });
        return None;
    };
    // Some other kind of file would only give a flood of meaningless faults.
    if !is_mze && file.len() != layout::file_length(size) {
        return None;
    }
    check_size(size, faults).then_some(size)
}

/// Whether a maze can have `size`.
pub(super) fn check_size(size: Size, faults: &mut Vec<Fault>) -> bool {
    let before = faults.len();
    if !SIDE_LENGTHS.contains(&size.height) {
        faults.push(Fault::Rows { count: size.height });
    }
    if !SIDE_LENGTHS.contains(&size.width) {
        faults.push(Fault::Columns { count: size.width });
    }
    faults.len() == before
}

fn check_length(length: usize, size: Size, faults: &mut Vec<Fault>) {
    let present = length - HEADER_BYTES;
    if let Some(first) = (present < size.area()).then(|| size.positions().nth(present)).flatten() {
        faults.push(Fault::MissingRooms { size, present, first: Place::new(first, size) });
    } else if present > size.area() {
        let count = (length < READ_LIMIT).then_some(present - size.area());
        faults.push(Fault::ExtraBytes { size, count });
    }
}

/// What there is of a maze in the bytes of its `rooms`. It is valid only if no fault was noted.
fn check_rooms(rooms: &[u8], size: Size, faults: &mut Vec<Fault>) -> Option<Maze> {
    let mut walls: Vec<Sides> = rooms.iter().map(|&room| Sides::from_bits(room)).collect();
    if !neighbours_agree(&walls, size) {
        take_down_one_sided_walls(&mut walls, size, faults);
    }
    let walls = Grid::from_cells(size, walls)?;
    let scores = Grid::from_cells(size, rooms.iter().map(|room| room >> 4).collect())?;
    let ends = check_ends(&walls, faults)?;
    let Some(route) = solve::cheapest(&walls, &scores, ends) else {
        let [entrance, exit] = ends.map(|end| Place::new(end, size));
        faults.push(Fault::NoRoute { entrance, exit });
        return None;
    };
    Some(Maze::trusted(walls, scores, ends, Some(route)))
}

/// Whether no wall is one-sided. It has no branch for a room, so valid files pass at memory speed.
fn neighbours_agree(walls: &[Sides], size: Size) -> bool {
    let agree = |rooms: &[Sides], side: Direction, step: usize| {
        let pairs = rooms.iter().zip(rooms.get(step..).unwrap_or_default());
        pairs.fold(true, |all, (a, b)| all & (a.contains(side) == b.contains(side.opposite())))
    };
    agree(walls, Direction::Down, size.width.into())
        && walls.chunks(size.width.into()).all(|row| agree(row, Direction::Right, 1))
}

/// Notes each wall that only one of its two rooms has, and takes it down, so that an exit is
/// called unreachable only if it is however those walls are mended. `walls` may be cut short.
fn take_down_one_sided_walls(walls: &mut [Sides], size: Size, faults: &mut Vec<Fault>) {
    let width = usize::from(size.width);
    for (index, room) in size.positions().enumerate().take(walls.len()) {
        for (side, other_index) in [(Direction::Right, index + 1), (Direction::Down, index + width)]
        {
            let Some(other) = size.step(room, side).filter(|_| other_index < walls.len()) else {
                continue;
            };
            let (here, there) = (Place::new(room, size), Place::new(other, size));
            faults.push(
                match (walls[index].contains(side), walls[other_index].contains(side.opposite())) {
                    (true, false) => Fault::OneSidedWall { walled: here, side, open: there },
                    (false, true) => {
                        Fault::OneSidedWall { walled: there, side: side.opposite(), open: here }
                    }
                    _ => continue,
                },
            );
            walls[index] = walls[index].without(side);
            walls[other_index] = walls[other_index].without(side.opposite());
        }
    }
}

/// The entrance and the exit, if exactly two rooms have an outer door.
fn check_ends(walls: &Grid<Sides>, faults: &mut Vec<Fault>) -> Option<[Position; 2]> {
    let mut ends: Vec<Position> = doors::outer(walls).map(|(room, _)| room).collect();
    // A corner with two outer doors counts once.
    ends.dedup();
    if ends.len() != 2 {
        let rooms = ends.iter().map(|&end| Place::new(end, walls.size())).collect();
        faults.push(Fault::OuterDoors { rooms });
    }
    ends.try_into().ok()
}
