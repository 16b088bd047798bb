//! The walls, which every picture draws alike.

use crate::xml::{number, Xml};
use crate::{palette, path_data};
use grid_core::{Grid, Sides};
use std::io::{self, Write};

/// Draws `walls` as one path, `width` rooms thick.
pub fn draw(xml: &mut Xml<impl Write>, walls: &Grid<Sides>, width: f64) -> io::Result<()> {
    xml.path(
        &[
            ("id", "walls"),
            ("fill", "none"),
            ("stroke", palette::WALL),
            ("stroke-width", &number(width)),
            // Square ends fill the corners where two runs meet.
            ("stroke-linecap", "square"),
        ],
        path_data::walls(walls),
    )
}
