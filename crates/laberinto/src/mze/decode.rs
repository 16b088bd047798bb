//! Checks every rule of the format, going on after a fault for as long as the rest has a meaning.

use super::fault::{Fault, Place};
use super::{InvalidMaze, COLUMNS_OFFSET, HEADER_BYTES, MAGIC, MAX_BYTES, ROWS_OFFSET};
use crate::maze::SIDE_LENGTHS;
use crate::{solve, Maze};
use byteorder::{BigEndian, ByteOrder};
use grid_core::{Direction, Grid, Position, Sides, Size};

pub(super) fn decode(bytes: &[u8]) -> Result<Maze, InvalidMaze> {
    let mut faults = InvalidMaze::empty();
    match decode_noting(bytes, &mut faults) {
        Some(maze) if faults.is_empty() => Ok(maze),
        _ => Err(faults),
    }
}

/// What there is of a maze in `bytes`. It is valid only if no fault was noted.
fn decode_noting(bytes: &[u8], faults: &mut InvalidMaze) -> Option<Maze> {
    let size = check_header(bytes, faults)?;
    check_length(bytes.len(), size, faults);
    let rooms = &bytes[HEADER_BYTES..bytes.len().min(HEADER_BYTES + size.area())];
    let mut walls: Vec<Sides> = rooms.iter().map(|&room| Sides::from_bits(room)).collect();
    check_shared_walls(&mut walls, size, faults);

    let walls = Grid::from_cells(size, walls)?;
    let scores = Grid::from_cells(size, rooms.iter().map(|room| room >> 4).collect())?;
    let ends = check_ends(&walls, faults)?;
    let route = solve::cheapest(&walls, &scores, ends);
    if route.is_none() {
        faults.note(Fault::NoRoute(ends.map(|end| Place::new(end, size))));
    }
    Some(Maze::trusted(walls, scores, ends, Some(route?)))
}

/// The size that the header gives, if the rest of the file is worth reading.
fn check_header(bytes: &[u8], faults: &mut InvalidMaze) -> Option<Size> {
    let start = &bytes[..bytes.len().min(ROWS_OFFSET)];
    let mut expected = [0; ROWS_OFFSET];
    BigEndian::write_u32(&mut expected, MAGIC);
    let is_mze = expected.starts_with(start);
    if !is_mze {
        faults.note(Fault::Magic(start.to_vec()));
    }
    if bytes.len() < HEADER_BYTES {
        faults.note(Fault::ShortHeader { length: bytes.len() });
        return None;
    }
    let size = Size::new(bytes[COLUMNS_OFFSET].into(), bytes[ROWS_OFFSET].into());
    // Some other kind of file would only give a flood of meaningless faults.
    if !is_mze && bytes.len() != HEADER_BYTES + size.area() {
        return None;
    }
    let sides = [("rows", size.height, ROWS_OFFSET), ("columns", size.width, COLUMNS_OFFSET)];
    for (what, count, offset) in sides {
        if !SIDE_LENGTHS.contains(&count) {
            faults.note(Fault::TooFew { what, count, offset });
        }
    }
    (SIDE_LENGTHS.contains(&size.width) && SIDE_LENGTHS.contains(&size.height)).then_some(size)
}

fn check_length(length: usize, size: Size, faults: &mut InvalidMaze) {
    let (present, width) = (length - HEADER_BYTES, usize::from(size.width));
    if present < size.area() {
        let next = Position::new((present % width) as u16, (present / width) as u16);
        faults.note(Fault::MissingRooms { size, present, first: Place::new(next, size) });
    } else if present > size.area() {
        let count = (length <= MAX_BYTES).then_some(present - size.area());
        faults.note(Fault::ExtraBytes { size, count });
    }
}

/// Notes each wall that only one of its two rooms has, and takes it down, so that an exit is
/// called unreachable only if it is however those walls are mended. `walls` may be cut short.
fn check_shared_walls(walls: &mut [Sides], size: Size, faults: &mut InvalidMaze) {
    let width = usize::from(size.width);
    if neighbours_agree(walls, width) {
        return;
    }
    for (index, room) in size.positions().enumerate().take(walls.len()) {
        for (side, other_index) in [(Direction::Right, index + 1), (Direction::Down, index + width)]
        {
            let Some(other) = size.step(room, side).filter(|_| other_index < walls.len()) else {
                continue;
            };
            let (here, there) = (Place::new(room, size), Place::new(other, size));
            faults.note(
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

/// Whether no wall is one-sided. It has no branch for a room, so valid files pass at memory speed.
fn neighbours_agree(walls: &[Sides], width: usize) -> bool {
    let agree = |rooms: &[Sides], side: Direction, step: usize| {
        let pairs = rooms.iter().zip(rooms.get(step..).unwrap_or_default());
        pairs.fold(true, |all, (a, b)| all & (a.contains(side) == b.contains(side.opposite())))
    };
    agree(walls, Direction::Down, width)
        && walls.chunks(width).all(|row| agree(row, Direction::Right, 1))
}

/// The entrance and the exit, if exactly two rooms have an outer door.
fn check_ends(walls: &Grid<Sides>, faults: &mut InvalidMaze) -> Option<[Position; 2]> {
    let size = walls.size();
    let border = (0..size.height).flat_map(|y| {
        let stride = if y == 0 || y == size.height - 1 { 1 } else { size.width - 1 };
        (0..size.width).step_by(stride.into()).map(move |x| Position::new(x, y))
    });
    let has_outer_door = |&room: &Position| {
        let is_open = |side| walls.get(room).is_some_and(|walls| !walls.contains(side));
        Direction::ALL.into_iter().any(|side| size.step(room, side).is_none() && is_open(side))
    };
    let ends: Vec<Position> = border.filter(has_outer_door).collect();
    if ends.len() != 2 {
        faults.note(Fault::OuterDoors(ends.iter().map(|&end| Place::new(end, size)).collect()));
    }
    ends.try_into().ok()
}
