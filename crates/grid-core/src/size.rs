//! The extent of a grid.

use crate::{Direction, Position};

/// A number of columns and rows. Cells are indexed row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    #[inline]
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `position` lies inside.
    #[inline]
    pub const fn contains(self, position: Position) -> bool {
        position.x < self.width && position.y < self.height
    }

    /// How many cells come before `position`, if it lies inside.
    #[inline]
    pub fn index(self, position: Position) -> Option<usize> {
        let rows_above = Self::new(self.width, position.y).area();
        self.contains(position).then_some(rows_above + usize::from(position.x))
    }

    /// The neighbour of `position`, if it lies inside.
    #[inline]
    pub fn step(self, position: Position, direction: Direction) -> Option<Position> {
        let Position { x, y } = position;
        let next = match direction {
            Direction::Right => Position::new(x.checked_add(1)?, y),
            Direction::Up => Position::new(x, y.checked_sub(1)?),
            Direction::Left => Position::new(x.checked_sub(1)?, y),
            Direction::Down => Position::new(x, y.checked_add(1)?),
        };
        self.contains(next).then_some(next)
    }

    /// Every position, row by row.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Position::new(x, y)))
    }
}
