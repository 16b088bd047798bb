//! Writes a maze in any format.

use super::{json, svg, Format, Style};
use crate::Maze;
use std::io::{self, Write};

impl Maze {
    /// Writes the maze as the command does, in many small writes: give it a buffered `output`.
    ///
    /// # Errors
    ///
    /// If `output` fails, or a maze with an [inner end](Self::inner_end) is to be a `.mze` file.
    pub fn write(&self, format: Format, style: Style, mut output: impl Write) -> io::Result<()> {
        let ends = [self.entrance(), self.exit()];
        match format {
            Format::Svg => svg::write(self, style, output),
            Format::Text => {
                let route = style.solution.then(|| (self.route().rooms(), self.route().score()));
                maze_text::write_drawing(self.walls(), self.has_solid_rooms, ends, route, output)
            }
            Format::Json => json::write(self, output),
            Format::Tiles => {
                let scores = style.scores.then(|| self.scores());
                maze_text::write_tiles(self.walls(), scores, ends, output)
            }
            Format::Mze => {
                self.check_fits_mze().map_err(io::Error::other)?;
                output.write_all(&self.to_bytes())
            }
        }
    }
}
