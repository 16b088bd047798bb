//! The sizes of the mazes in a series.

use crate::tiling::GridKind;
use laberinto::Size;
use std::fmt;
use std::str::FromStr;

/// The most columns or rows of a maze.
pub const LONGEST_SIDE: u16 = 255;

const FORM: &str = "give COLUMNSxROWS, such as 20x26, or a range such as 10x13..30x39; for \
                    --grid round, give a number of rings, such as 12 or 8..16";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeSize {
    Rows(Size),
    Rings(u16),
}

/// The size of the first maze and that of the last. They may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    Rows(Size, Size),
    Rings(u16, u16),
}

impl Sizes {
    /// A size that fills a page of A4, with a few hundred rooms.
    pub fn default_for(grid: GridKind) -> Self {
        match grid {
            GridKind::Square => Size::new(20, 26).into(),
            GridKind::Hex => Size::new(21, 23).into(),
            GridKind::Triangle => Size::new(31, 24).into(),
            GridKind::Round => Self::Rings(12, 12),
        }
    }

    pub fn first(self) -> MazeSize {
        self.nth(0, 1)
    }

    pub fn last(self) -> MazeSize {
        self.nth(1, 2)
    }

    pub fn is_range(self) -> bool {
        self.first() != self.last()
    }

    /// The size of maze number `index` of `count`. The sizes are spread evenly over the range.
    pub fn nth(self, index: usize, count: usize) -> MazeSize {
        let steps = (count - 1).max(1);
        let between = |first: u16, last: u16| {
            first + ((usize::from(last - first) * index + steps / 2) / steps) as u16
        };
        match self {
            Self::Rows(first, last) => MazeSize::Rows(Size::new(
                between(first.width, last.width),
                between(first.height, last.height),
            )),
            Self::Rings(first, last) => MazeSize::Rings(between(first, last)),
        }
    }
}

impl From<Size> for Sizes {
    fn from(size: Size) -> Self {
        Self::Rows(size, size)
    }
}

impl FromStr for Sizes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (sizes, grows) = match (first.parse()?, last.parse()?) {
            (MazeSize::Rows(first), MazeSize::Rows(last)) => {
                (Self::Rows(first, last), first.width <= last.width && first.height <= last.height)
            }
            (MazeSize::Rings(first), MazeSize::Rings(last)) => {
                (Self::Rings(first, last), first <= last)
            }
            _ => return Err(FORM),
        };
        grows.then_some(sizes).ok_or("a range must grow: give the smaller size first")
    }
}

impl FromStr for MazeSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = |text: &str, most: u16, refusal| match text.trim().parse::<i64>() {
            Ok(count) if (2..=most.into()).contains(&count) => Ok(count as u16),
            Ok(_) => Err(refusal),
            Err(_) => Err(FORM),
        };
        let Some((columns, rows)) = text.split_once(['x', 'X', '×']) else {
            let refusal = "a round maze has 2 to 100 rings, and any other needs COLUMNSxROWS";
            return count(text, 100, refusal).map(Self::Rings);
        };
        let side = |text| count(text, LONGEST_SIDE, "a maze has 2 to 255 columns and rows");
        Ok(Self::Rows(Size::new(side(columns)?, side(rows)?)))
    }
}

/// As `--size` takes it.
impl fmt::Display for MazeSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rows(Size { width, height }) => write!(f, "{width}x{height}"),
            Self::Rings(rings) => write!(f, "{rings}"),
        }
    }
}
