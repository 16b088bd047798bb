//! Points and rectangles, with `y` running down.

use grid_core::{Direction, Position};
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

    /// The centre of a square room.
    pub fn centre_of(room: Position) -> Self {
        Self::new(f64::from(room.x) + 0.5, f64::from(room.y) + 0.5)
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
