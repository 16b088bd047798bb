//! A set of cells on a small board.

use grid_core::Position;

/// The most rows and columns that a set covers.
pub(crate) const SMALL_SIDE: u16 = 64;

/// A word for each row and a bit for each column, so that one operation handles a row.
#[derive(Clone)]
pub(super) struct CellSet([u64; SMALL_SIDE as usize]);

impl CellSet {
    /// The set of `positions`.
    pub fn of(positions: impl IntoIterator<Item = Position>) -> Self {
        let mut set = Self([0; SMALL_SIDE as usize]);
        positions.into_iter().for_each(|position| set.insert(position));
        set
    }

    /// Adds one cell.
    pub fn insert(&mut self, Position { x, y }: Position) {
        if let Some(row) = self.0.get_mut(usize::from(y)) {
            *row |= 1 << x;
        }
    }

    /// Adds every cell of `other`.
    pub fn insert_all(&mut self, other: &Self) {
        for (row, other_row) in self.0.iter_mut().zip(&other.0) {
            *row |= other_row;
        }
    }

    /// Whether a cell is in the set.
    pub fn contains(&self, Position { x, y }: Position) -> bool {
        self.0.get(usize::from(y)).is_some_and(|row| row & (1 << x) != 0)
    }

    /// How many cells are in both sets.
    pub fn count_common(&self, other: &Self) -> u32 {
        let rows = self.0.iter().zip(&other.0);
        rows.fold(0, |count, (row, other_row)| count + (row & other_row).count_ones())
    }
}
