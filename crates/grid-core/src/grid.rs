//! A rectangle of cells in one allocation.

use crate::{Position, Size};

/// A value for every position of a [`Size`], stored row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// A grid of `cells`, given row by row, if they number exactly `size.area()`.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.area()).then_some(Self { size, cells })
    }

    /// A grid with what `value_at` gives for each position, which it is asked row by row.
    pub fn from_fn(size: Size, value_at: impl FnMut(Position) -> T) -> Self {
        Self { size, cells: size.positions().map(value_at).collect() }
    }

    /// A grid of the same size, with what `convert` makes of each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// The number of columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `position`, if it lies inside.
    #[inline]
    pub fn get(&self, position: Position) -> Option<&T> {
        self.cells.get(self.size.index(position)?)
    }

    /// The cell at `position`, to change, if it lies inside.
    #[inline]
    pub fn get_mut(&mut self, position: Position) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(position)?)
    }

    /// Puts `value` in the cell at `position`. A position outside changes nothing.
    #[inline]
    pub fn set(&mut self, position: Position, value: T) {
        if let Some(cell) = self.get_mut(position) {
            *cell = value;
        }
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Row `y`, if it lies inside.
    #[inline]
    fn row(&self, y: u16) -> Option<&[T]> {
        let start = self.size.index(Position::new(0, y))?;
        self.cells.get(start..)?.get(..usize::from(self.size.width))
    }

    /// Every row, from the top.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.size.height).filter_map(|y| self.row(y))
    }
}
