//! The rooms' scores, as shades and as numbers.

use crate::decimal::number;
use crate::palette::{self, MAX_SCORE};
use crate::path_data;
use crate::xml::Xml;
use grid_core::Grid;
use std::io::{self, Write};

/// The fewest pixels in a corridor for a number in its corner to be legible.
const LEGIBLE_CORRIDOR: f64 = 24.0;

/// Fills each room with the shade, 0 to 15, that `shade_of` gives for its value, if it gives one.
pub fn draw_shades<T: Copy>(
    xml: &mut Xml<impl Write>,
    id: &str,
    values: &Grid<T>,
    shade_of: impl Fn(T) -> Option<u8>,
) -> io::Result<()> {
    xml.open("g", &[("id", id), ("shape-rendering", "crispEdges")])?;
    for shade in 0..=MAX_SCORE {
        if let Some(rooms) = path_data::rooms_where(values, |value| shade_of(value) == Some(shade))
        {
            xml.path(&[("fill", &palette::shade(shade))], rooms)?;
        }
    }
    xml.close("g")
}

/// Writes each room's score in its top left corner, clear of the route, if there is space.
pub fn draw_numbers(
    xml: &mut Xml<impl Write>,
    scores: &Grid<u8>,
    cell_size: f64,
    wall: f64,
) -> io::Result<()> {
    let corridor = 1.0 - wall;
    if cell_size * corridor < LEGIBLE_CORRIDOR {
        return Ok(());
    }
    open_numbers(xml, "numbers", corridor * 0.26)?;
    for (room, score) in scores.size().positions().zip(scores.cells()) {
        let x = (f64::from(room.x) + wall / 2.0 + corridor * 0.03) * 100.0;
        let y = (f64::from(room.y) + wall / 2.0 + corridor * 0.25) * 100.0;
        xml.text("text", &[("x", &number(x)), ("y", &number(y))], &score.to_string())?;
    }
    xml.close("g")
}

/// Opens a group of numbers whose font is `font_size` rooms. Their places are in hundredths of a
/// room, since renderers space letters badly at font sizes below 1.
pub fn open_numbers(xml: &mut Xml<impl Write>, id: &str, font_size: f64) -> io::Result<()> {
    xml.open(
        "g",
        &[
            ("id", id),
            ("transform", "scale(0.01)"),
            ("font-family", "sans-serif"),
            ("font-size", &number(font_size * 100.0)),
            ("fill", palette::TEXT),
        ],
    )
}
