//! Points, rectangles and strokes, with `y` running down.

use laberinto::Direction;
use std::ops::{Add, Mul, Sub};

/// Lengths that differ by less than this differ only by rounding.
pub const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// A step of length 1.
    pub fn step(direction: Direction) -> Self {
        match direction {
            Direction::Right => Self::new(1.0, 0.0),
            Direction::Up => Self::new(0.0, -1.0),
            Direction::Left => Self::new(-1.0, 0.0),
            Direction::Down => Self::new(0.0, 1.0),
        }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` lies clockwise from this, and 0 if they are in line.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// A quarter of a turn further clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle, by its top left and its bottom right corner.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Bounds {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        let half = Point::new(width, height) * 0.5;
        Self { least: centre - half, most: centre + half }
    }

    pub fn from_corner(least: Point, width: f64, height: f64) -> Self {
        Self { least, most: least + Point::new(width, height) }
    }

    pub fn centre(self) -> Point {
        (self.least + self.most) * 0.5
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            least: Point::new(self.least.x.min(other.least.x), self.least.y.min(other.least.y)),
            most: Point::new(self.most.x.max(other.most.x), self.most.y.max(other.most.y)),
        }
    }

    pub fn width(self) -> f64 {
        self.most.x - self.least.x
    }

    pub fn height(self) -> f64 {
        self.most.y - self.least.y
    }

    /// Where one meets the edge, going from `point` in `direction`.
    pub fn edge_from(self, point: Point, direction: Direction) -> Point {
        match direction {
            Direction::Right => Point::new(self.most.x, point.y),
            Direction::Up => Point::new(point.x, self.least.y),
            Direction::Left => Point::new(self.least.x, point.y),
            Direction::Down => Point::new(point.x, self.most.y),
        }
    }
}

/// What a pen draws without being lifted.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub start: Point,
    pub segments: Vec<Segment>,
}

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub to: Point,
    pub course: Course,
}

/// How a segment runs. An arc has its centre at the origin, and spans at most a sixth of a turn,
/// so that one Bézier curve can stand for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Straight,
    Clockwise,
    Anticlockwise,
}

impl Stroke {
    pub fn new(start: Point) -> Self {
        Self { start, segments: Vec::new() }
    }

    /// The straight lines through `corners`, and back to the first.
    pub fn polygon(corners: &[Point]) -> Self {
        let mut stroke = Self::new(corners[corners.len() - 1]);
        corners.iter().for_each(|&corner| stroke.line_to(corner));
        stroke
    }

    pub fn end(&self) -> Point {
        self.segments.last().map_or(self.start, |segment| segment.to)
    }

    pub fn line_to(&mut self, to: Point) {
        let end = self.end();
        self.push(Segment { to, course: Course::Straight }, |from| {
            (end - from).cross(to - end).abs() < ROUNDING && (end - from).dot(to - end) > 0.0
        });
    }

    /// Draws an arc around the origin to `to`, which is as far from it, and nearby.
    pub fn arc_to(&mut self, to: Point) {
        let is_clockwise = self.end().cross(to) > 0.0;
        let course = if is_clockwise { Course::Clockwise } else { Course::Anticlockwise };
        // The cosine of a sixth of a turn is a half.
        self.push(Segment { to, course }, |from| from.dot(to) > 0.499 * to.dot(to));
    }

    /// Adds `segment`, or lengthens the last one if that has the same course and `can_run_on` from
    /// the point where it starts.
    fn push(&mut self, segment: Segment, can_run_on: impl Fn(Point) -> bool) {
        let step = segment.to - self.end();
        if step.dot(step) < ROUNDING {
            return;
        }
        if let Some((last, earlier)) = self.segments.split_last_mut() {
            let from = earlier.last().map_or(self.start, |segment| segment.to);
            if last.course == segment.course && can_run_on(from) {
                return *last = segment;
            }
        }
        self.segments.push(segment);
    }
}
