//! The colours of a cover.

use crate::picture::Colour;

pub const YELLOW: Colour = [255, 214, 64];

/// What `--cover-colour` chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Palette {
    #[default]
    Blue,
    Green,
    Red,
    Purple,
}

impl Palette {
    /// It is dark enough for white and yellow type.
    pub fn background(self) -> Colour {
        match self {
            Self::Blue => [17, 101, 186],
            Self::Green => [14, 122, 92],
            Self::Red => [190, 42, 56],
            Self::Purple => [106, 62, 168],
        }
    }

    /// A little lighter than the background.
    pub fn pattern(self) -> Colour {
        self.background().map(|part| part + (255 - part) / 13)
    }

    /// Much darker than the background, for lines and type on white.
    pub fn ink(self) -> Colour {
        self.background().map(|part| part / 2)
    }
}
