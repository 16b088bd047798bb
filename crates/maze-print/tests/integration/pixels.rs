//! A maze read from the pixels of its picture, as someone with a pencil sees it.

use laberinto::{Direction, Grid, Maze, Position, Sides, Size};
use std::collections::BTreeSet;

pub struct Pixels(pub image::GrayImage);

/// The first and the last of some pixels along one axis.
type Span = (u32, u32);

impl Pixels {
    /// Reads a PNG, which must have no colour.
    pub fn from_png(file: &[u8]) -> Self {
        let picture = image::load_from_memory(file).unwrap();
        assert!(picture.to_rgb8().pixels().all(|pixel| pixel.0 == [pixel[0]; 3]));
        Self(picture.into_luma8())
    }

    /// An answer has grey walls and a black route. This makes the walls black and the route grey.
    pub fn with_black_walls(mut self) -> Self {
        for pixel in self.0.pixels_mut() {
            pixel[0] = match pixel[0] {
                0..100 => 150,
                100..200 => 0,
                _ => 255,
            };
        }
        self
    }

    /// The columns and the rows that have any pixel of the kind `wanted`.
    pub fn bounds(&self, wanted: impl Fn(u8) -> bool) -> (Span, Span) {
        let found: Vec<_> = self.0.enumerate_pixels().filter(|pixel| wanted(pixel.2[0])).collect();
        let (columns, rows) =
            (found.iter().map(|pixel| pixel.0), found.iter().map(|pixel| pixel.1));
        let span = |all: Vec<u32>| (*all.iter().min().unwrap(), *all.iter().max().unwrap());
        (span(columns.collect()), span(rows.collect()))
    }

    /// The pieces that the pixels of the kind `wanted` form, side by side or corner to corner.
    pub fn pieces(&self, wanted: impl Fn(u8) -> bool) -> Pieces {
        let (greys, width) = (self.0.as_raw(), self.0.width() as usize);
        let mut pieces = Pieces { numbers: vec![None; greys.len()], width, count: 0, largest: 0 };
        let steps = [1, width - 1, width, width + 1];
        for start in 0..greys.len() {
            let (mut pending, mut area) = (Vec::new(), 0);
            let mut next = Some(start);
            while let Some(at) = next {
                if at < greys.len() && pieces.numbers[at].is_none() && wanted(greys[at]) {
                    pieces.numbers[at] = Some(pieces.count);
                    area += 1;
                    for step in steps {
                        pending.extend([at + step, at.wrapping_sub(step)]);
                    }
                }
                next = pending.pop();
            }
            pieces.count += usize::from(area > 0);
            pieces.largest = pieces.largest.max(area);
        }
        pieces
    }

    /// The rectangular maze of `size` in the picture. Its two sides are the outermost columns with
    /// a black run of over a quarter of the height.
    pub fn maze(&self, size: Size) -> Seen<'_> {
        let longest_run = |x: u32| {
            let rows: Vec<u32> = (0..self.0.height()).collect();
            let runs = rows.split(|&y| self.0.get_pixel(x, y)[0] > 64).max_by_key(|run| run.len());
            let run = runs.filter(|run| run.len() > rows.len() / 4)?;
            Some((f64::from(x), f64::from(run[0]), f64::from(run[run.len() - 1])))
        };
        let walls: Vec<_> = (0..self.0.width()).filter_map(longest_run).collect();
        let thickness =
            (0..).zip(&walls).take_while(|(n, wall)| wall.0 == walls[0].0 + f64::from(*n));
        let half_wall = thickness.count() as f64 / 2.0;
        let (left, right) = (walls[0].0 + half_wall, walls[walls.len() - 1].0 + 1.0 - half_wall);
        let room = (right - left) / f64::from(size.width);
        let top = walls[0].1 + half_wall;
        let rows = (walls[0].2 + 1.0 - half_wall - top) / room;
        assert_eq!(rows.round(), f64::from(size.height), "the maze has another size");
        Seen { pixels: self, size, corner: (left, top), room }
    }
}

pub struct Pieces {
    numbers: Vec<Option<usize>>,
    width: usize,
    pub count: usize,
    /// The pixels of the largest.
    pub largest: usize,
}

impl Pieces {
    /// The number of the piece that a pixel is in.
    pub fn at(&self, (x, y): (u32, u32)) -> Option<usize> {
        self.numbers[y as usize * self.width + x as usize]
    }
}

/// A maze that was found in a picture.
pub struct Seen<'a> {
    pixels: &'a Pixels,
    size: Size,
    corner: (f64, f64),
    room: f64,
}

impl Seen<'_> {
    /// The side of a room, in pixels.
    pub fn room(&self) -> f64 {
        self.room
    }

    /// The grey at `distance` rooms from the centre of `room`, towards `side`.
    pub fn grey(&self, room: Position, side: Direction, distance: f64) -> u8 {
        let (dx, dy) = [(1.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (0.0, 1.0)][side as usize];
        let x = self.corner.0 + (f64::from(room.x) + 0.5 + dx * distance) * self.room;
        let y = self.corner.1 + (f64::from(room.y) + 0.5 + dy * distance) * self.room;
        self.pixels.0.get_pixel(x as u32, y as u32)[0]
    }

    /// The maze that the black walls make. It must be valid.
    pub fn to_maze(&self) -> Maze {
        let walls_of = |room| {
            let walled = Sides::ALL.iter().filter(|&side| self.grey(room, side, 0.5) < 100);
            walled.fold(Sides::NONE, Sides::with)
        };
        let walls = Grid::from_cells(self.size, self.size.positions().map(walls_of).collect());
        Maze::new(&walls.unwrap(), &Grid::filled(self.size, 0)).unwrap()
    }

    /// The rooms whose centres are neither white nor black.
    pub fn grey_rooms(&self) -> BTreeSet<(u16, u16)> {
        let is_grey = |&room: &Position| (100..200).contains(&self.grey(room, Direction::Up, 0.0));
        self.size.positions().filter(is_grey).map(|room| (room.x, room.y)).collect()
    }
}

/// The rooms of the only route through a perfect maze, found by filling in its dead ends.
pub fn solve(maze: &Maze) -> BTreeSet<(u16, u16)> {
    let mut open: BTreeSet<(u16, u16)> =
        maze.size().positions().map(|room| (room.x, room.y)).collect();
    loop {
        let before = open.clone();
        open.retain(|&(x, y)| {
            let room = Position::new(x, y);
            let doors = Sides::ALL.minus(*maze.walls().get(room).unwrap()).iter();
            let leads_on =
                |side| maze.size().step(room, side).is_none_or(|to| before.contains(&(to.x, to.y)));
            doors.filter(|&side| leads_on(side)).count() > 1
        });
        if open == before {
            return open;
        }
    }
}
