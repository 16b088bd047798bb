//! How large rooms and walls are.

use grid_core::Size;
use std::fmt;
use std::ops::RangeInclusive;

const CELL_SIZES: RangeInclusive<f64> = 1.0..=1000.0;
const THINNEST_WALL: f64 = 0.1;
/// The cell size of a large maze, unless another is given. Smaller mazes get multiples of it.
const BASE_CELL_SIZE: u16 = 16;

/// The size of a room and the width of a wall, in pixels. By default a room is 16 to 64 pixels,
/// the more the smaller the maze, and a wall is an eighth of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Proportions {
    cell_size: Option<f64>,
    wall_width: Option<f64>,
}

/// Why [`Proportions::new`] refused its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProportionsError {
    /// The cell size is not 1 to 1000.
    CellSize,
    /// The wall is thinner than 0.1, or leaves no corridor.
    WallWidth {
        /// The cell size that it must stay below, if one was given.
        cell_size: Option<f64>,
    },
}

impl Proportions {
    /// Proportions with the given values, and the default for each that is `None`.
    ///
    /// # Errors
    ///
    /// Unless a cell is 1 to 1000 pixels, and a wall at least 0.1 and less than a cell. With no
    /// cell size, a wall must be less than the smallest default, 16.
    pub fn new(cell_size: Option<f64>, wall_width: Option<f64>) -> Result<Self, ProportionsError> {
        let least_cell = cell_size.unwrap_or(BASE_CELL_SIZE.into());
        if !CELL_SIZES.contains(&least_cell) {
            return Err(ProportionsError::CellSize);
        }
        if wall_width.is_some_and(|width| !(THINNEST_WALL..least_cell).contains(&width)) {
            return Err(ProportionsError::WallWidth { cell_size });
        }
        Ok(Self { cell_size, wall_width })
    }

    /// The pixels in a room of a maze of `size`. The defaults give walls of an even number of
    /// pixels, whose edges are sharp.
    pub(crate) fn cell_size(self, size: Size) -> f64 {
        let multiple = (48 / size.width.max(size.height).max(1)).clamp(1, 4);
        self.cell_size.unwrap_or((BASE_CELL_SIZE * multiple).into())
    }

    /// The width of a wall, in rooms.
    pub(crate) fn wall_share(self, size: Size) -> f64 {
        self.wall_width.map_or(0.125, |width| width / self.cell_size(size))
    }
}

impl std::error::Error for ProportionsError {}

impl fmt::Display for ProportionsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CellSize => {
                write!(
                    f,
                    "the cell size must be {} to {} pixels",
                    CELL_SIZES.start(),
                    CELL_SIZES.end()
                )
            }
            Self::WallWidth { cell_size } => {
                write!(f, "the wall width must be at least {THINNEST_WALL} pixels and less than ")?;
                match cell_size {
                    Some(cell_size) => write!(f, "the cell size, {cell_size}"),
                    None => write!(f, "{BASE_CELL_SIZE}, unless a cell size is given"),
                }
            }
        }
    }
}
