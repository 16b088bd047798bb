//! The key under a shaded maze.

use crate::palette::{self, MAX_SCORE};
use crate::xml::{number, Xml};
use std::io::{self, Write};

/// The legend is laid out in units of its own, which are pixels at its smallest.
const WIDTH: f64 = 360.0;
const LINE_HEIGHT: f64 = 22.0;
const SWATCH: f64 = 16.0;

/// A scale of the shades, and a line for each route.
pub struct Legend<'a> {
    /// Each route's colour, its dash pattern, and what it is.
    pub routes: Vec<(&'a str, &'a str, &'a str)>,
    /// The size of a legend unit, in rooms.
    pub scale: f64,
}

impl Legend<'_> {
    /// The scale at which a legend is legible, and at least half as wide as its maze.
    pub fn scale_for(maze_width: f64, cell_size: f64) -> f64 {
        (maze_width / 2.0 / WIDTH).max(1.0 / cell_size)
    }

    /// The width and the height, in rooms.
    pub fn extent(&self) -> (f64, f64) {
        (WIDTH * self.scale, (self.routes.len() + 1) as f64 * LINE_HEIGHT * self.scale)
    }

    /// Draws the legend with its top left corner at `(0, top)`.
    pub fn draw(&self, xml: &mut Xml<impl Write>, top: f64) -> io::Result<()> {
        let transform = format!("translate(0 {}) scale({})", number(top), number(self.scale));
        xml.open(
            "g",
            &[
                ("id", "legend"),
                ("transform", &transform),
                ("font-family", "sans-serif"),
                ("font-size", "13"),
                ("fill", palette::TEXT),
            ],
        )?;
        draw_scale(xml)?;
        for (line, &(colour, dashes, caption)) in (1..).zip(&self.routes) {
            let middle = f64::from(line) * LINE_HEIGHT + SWATCH / 2.0;
            let sample = format!("M0 {middle}h28");
            xml.path(
                &[("stroke", colour), ("stroke-width", "4"), ("stroke-dasharray", dashes)],
                sample,
            )?;
            xml.text("text", &[("x", "36"), ("y", &number(middle + 4.5))], caption)?;
        }
        xml.close("g")
    }
}

/// Draws a numbered swatch for each score.
fn draw_scale(xml: &mut Xml<impl Write>) -> io::Result<()> {
    xml.text("text", &[("x", "0"), ("y", "12.5")], "Room score")?;
    for score in 0..=MAX_SCORE {
        let left = 90.0 + f64::from(score) * SWATCH;
        let square = format!("M{left} 0h{SWATCH}v{SWATCH}h-{SWATCH}z");
        let fill = palette::shade(score);
        xml.path(&[("fill", &fill), ("stroke", "#999999"), ("stroke-width", "0.5")], square)?;
        let centre = number(left + SWATCH / 2.0);
        let style =
            [("x", centre.as_str()), ("y", "11.5"), ("font-size", "9"), ("text-anchor", "middle")];
        xml.text("text", &style, &score.to_string())?;
    }
    Ok(())
}
