//! The four directions.

/// A way to leave a cell. They are numbered from 0 as angles run: anticlockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards greater `x`: east.
    Right,
    /// Towards smaller `y`: north.
    Up,
    /// Towards smaller `x`: west.
    Left,
    /// Towards greater `y`: south.
    Down,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
        }
    }

    /// Whether this direction runs along a row.
    #[inline]
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}
