//! The four types of mirror.

use grid_core::Direction;

/// A mirror, silvered on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    /// `|`
    Vertical,
    /// `/`
    Slash,
    /// `-`
    Horizontal,
    /// `\`
    Backslash,
}

impl Mirror {
    /// Every type. Seeds depend on this order.
    pub const ALL: [Self; 4] = [Self::Vertical, Self::Slash, Self::Horizontal, Self::Backslash];

    /// The heading of a ray after it meets this mirror: a diagonal turns it, a straight mirror
    /// across it sends it back, and one along it lets it pass.
    pub const fn deflect(self, heading: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        match (self, heading) {
            (Self::Vertical, Left | Right) | (Self::Horizontal, Up | Down) => heading.opposite(),
            (Self::Vertical | Self::Horizontal, _) => heading,
            (Self::Slash, Right) | (Self::Backslash, Left) => Up,
            (Self::Slash, Left) | (Self::Backslash, Right) => Down,
            (Self::Slash, Up) | (Self::Backslash, Down) => Right,
            (Self::Slash, Down) | (Self::Backslash, Up) => Left,
        }
    }

    /// Whether this is `/` or `\`.
    pub const fn is_diagonal(self) -> bool {
        matches!(self, Self::Slash | Self::Backslash)
    }

    /// The straight mirror that sends back a ray with that heading.
    pub const fn across(heading: Direction) -> Self {
        if heading.is_horizontal() {
            Self::Vertical
        } else {
            Self::Horizontal
        }
    }

    /// The mirror that a character of a board file stands for, if any.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '│' => Some(Self::Vertical),
            '─' => Some(Self::Horizontal),
            _ => Self::ALL.into_iter().find(|mirror| mirror.symbol() == symbol),
        }
    }

    /// The mirror's character in a board file.
    pub const fn symbol(self) -> char {
        match self {
            Self::Vertical => '|',
            Self::Slash => '/',
            Self::Horizontal => '-',
            Self::Backslash => '\\',
        }
    }
}
