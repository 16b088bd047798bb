//! The sizes of the mazes in a series.

use laberinto::Size;
use std::str::FromStr;

/// The size of the first maze and that of the last. They may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    first: Size,
    last: Size,
}

impl Sizes {
    pub const DEFAULT: Self = Self { first: Size::new(20, 26), last: Size::new(20, 26) };

    pub fn is_range(self) -> bool {
        self.first != self.last
    }

    /// The size of maze number `index` of `count`. The sizes are spread evenly over the range.
    pub fn nth(self, index: usize, count: usize) -> Size {
        let steps = (count - 1).max(1);
        let between = |first: u16, last: u16| {
            first + ((usize::from(last - first) * index + steps / 2) / steps) as u16
        };
        Size::new(
            between(self.first.width, self.last.width),
            between(self.first.height, self.last.height),
        )
    }
}

impl FromStr for Sizes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (first, last) = (size(first)?, size(last)?);
        if last.width < first.width || last.height < first.height {
            return Err("a range must grow: give the smaller size first");
        }
        Ok(Self { first, last })
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    const FORM: &str = "give COLUMNSxROWS, such as 20x26, or a range such as 10x13..30x39";
    let side = |text: &str| match text.trim().parse::<i64>() {
        Ok(rooms @ 2..=255) => Ok(rooms as u16),
        Ok(_) => Err("a maze has 2 to 255 columns and rows"),
        Err(_) => Err(FORM),
    };
    let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(FORM)?;
    Ok(Size::new(side(columns)?, side(rows)?))
}
