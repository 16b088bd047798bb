//! The `d` attributes: walls, routes and runs of rooms, in few bytes and little time.
//!
//! A path starts with one absolute `M`, since some converters drop a path that starts with two
//! moves. Every other command is relative, so nearly every number has one digit.

use crate::runs::Runs;
use grid_core::{Direction, Grid, Position, Sides};
use std::io::Write;

/// Path data in the making, and where its pen is.
struct PathData {
    text: Vec<u8>,
    pen: (i32, i32),
}

impl PathData {
    fn with_capacity(capacity: usize) -> Self {
        Self { text: Vec::with_capacity(capacity), pen: (0, 0) }
    }

    /// Appends a letter or a space, and a number.
    #[inline(always)]
    fn push(&mut self, prefix: u8, number: i32) {
        match number {
            0..=9 => self.text.extend([prefix, b'0' + number as u8]),
            -9..=-1 => self.text.extend([prefix, b'-', b'0' + (-number) as u8]),
            10..=99 => {
                self.text.extend([prefix, b'0' + number as u8 / 10, b'0' + number as u8 % 10])
            }
            _ => self.push_long(prefix, number),
        }
    }

    #[cold]
    fn push_long(&mut self, prefix: u8, number: i32) {
        // Writing to a vector cannot fail.
        let _ = write!(self.text, "{}{number}", char::from(prefix));
    }

    #[inline(always)]
    fn move_to(&mut self, x: i32, y: i32) {
        self.push(if self.text.is_empty() { b'M' } else { b'm' }, x - self.pen.0);
        self.push(b' ', y - self.pen.1);
        self.pen = (x, y);
    }

    #[inline(always)]
    fn across(&mut self, length: i32) {
        self.push(b'h', length);
        self.pen.0 += length;
    }

    #[inline(always)]
    fn down(&mut self, length: i32) {
        self.push(b'v', length);
        self.pen.1 += length;
    }

    fn finish(self) -> String {
        String::from_utf8(self.text).expect("path data is ASCII")
    }
}

/// Every wall, each straight run as one stroke. A wall between two rooms is taken from the lower
/// or the right one.
pub fn walls(walls: &Grid<Sides>) -> String {
    let size = walls.size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    let mut path = PathData::with_capacity(size.area() * 4);
    let mut runs = Runs::new(size);
    let tops = (0..).zip(walls.rows()).map(|(y, row)| (y, row, Direction::Up));
    let bottom = walls.rows().last().map(|row| (height, row, Direction::Down));
    for (y, row, side) in tops.chain(bottom) {
        for (x, length) in runs.of(row.iter().map(|room| room.contains(side))) {
            path.move_to(x, y);
            path.across(length);
        }
    }
    let lefts = (0..width).map(|x| (x, x, Direction::Left));
    let right = (width > 0).then_some((width, width - 1, Direction::Right));
    for (x, column, side) in lefts.chain(right) {
        let rooms = walls.cells().chunks_exact(width as usize).map(|row| row[column as usize]);
        for (y, length) in runs.of(rooms.map(|room| room.contains(side))) {
            path.move_to(x, y);
            path.down(length);
        }
    }
    path.finish()
}

/// A line through the centres of `rooms`, each straight stretch as one command.
pub fn route(rooms: &[Position]) -> String {
    let Some(mut corner) = rooms.first() else { return String::new() };
    let mut path = PathData::with_capacity(rooms.len() * 3);
    path.text.extend(format!("M{}.5 {}.5", corner.x, corner.y).bytes());
    let offset = |from: &Position, to: &Position| {
        (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
    };
    for (index, room) in rooms.iter().enumerate().skip(1) {
        let step = offset(&rooms[index - 1], room);
        if rooms.get(index + 1).is_some_and(|next| offset(room, next) == step) {
            continue;
        }
        match offset(corner, room) {
            (x, 0) => path.across(x),
            (0, y) => path.down(y),
            (x, y) => {
                path.push(b'l', x);
                path.push(b' ', y);
            }
        }
        corner = room;
    }
    path.finish()
}

/// The squares of the rooms whose value is `wanted`, or `None` if there is none.
pub fn rooms_where<T: Copy>(values: &Grid<T>, wanted: impl Fn(T) -> bool) -> Option<String> {
    let mut path = PathData::with_capacity(0);
    let mut runs = Runs::new(values.size());
    for (y, row) in (0..).zip(values.rows()) {
        for (x, length) in runs.of(row.iter().map(|&value| wanted(value))) {
            path.move_to(x, y);
            path.across(length);
            path.down(1);
            path.across(-length);
            path.down(-1);
        }
    }
    Some(path.finish()).filter(|squares| !squares.is_empty())
}
