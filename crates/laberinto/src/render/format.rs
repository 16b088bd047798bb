//! The list of formats.

/// A way to write a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// A picture.
    Svg,
    /// A drawing in box characters, for a terminal.
    Text,
    /// One JSON object with the maze, its route and its metrics.
    Json,
    /// A character for each room, wall and door, which [`crate::Maze::from_tiles`] reads back.
    Tiles,
    /// The binary file, which [`crate::Maze::from_bytes`] reads back.
    Mze,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[Self::Svg, Self::Text, Self::Json, Self::Tiles, Self::Mze];

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Text => "text",
            Self::Json => "json",
            Self::Tiles => "tiles",
            Self::Mze => "mze",
        }
    }
}
