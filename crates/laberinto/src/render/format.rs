//! The list of formats.

use super::{json, svg, text, Style};
use crate::{tiles, Maze};
use std::io::{self, Write};

/// A way to write a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A picture.
    Svg,
    /// A drawing in box characters, for a terminal.
    Text,
    /// One JSON object with the maze, its route and its metrics.
    Json,
    /// A character for each room, wall and door, which [`Maze::from_tiles`] reads back.
    Tiles,
    /// The binary file, which [`Maze::from_bytes`] reads back.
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

impl Maze {
    /// Writes the maze as the command does, in many small writes: give it a buffered `output`.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write(&self, format: Format, style: Style, mut output: impl Write) -> io::Result<()> {
        match format {
            Format::Svg => svg::write(self, style, output),
            Format::Text => text::write(self, style.solution, output),
            Format::Json => json::write(self, output),
            Format::Tiles => tiles::write(self, style.scores, output),
            Format::Mze => output.write_all(&self.to_bytes()),
        }
    }
}
