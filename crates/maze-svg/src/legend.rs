//! The key under a maze.

use crate::decimal::number;
use crate::palette::{self, MAX_SCORE};
use crate::xml::Xml;
use std::io::{self, Write};

/// The legend is laid out in units of its own, which are pixels at its smallest.
const WIDTH: f64 = 440.0;
const LINE_HEIGHT: f64 = 22.0;
const SWATCH: f64 = 16.0;
/// Where the words start in a line that has a sample.
const INDENT: f64 = 36.0;
/// How many characters fit in a line, in the widest of the usual sans-serif fonts.
const LINE_LENGTH: usize = 62;

/// One line of a legend.
pub enum Line<'a> {
    /// A numbered swatch for each score.
    Scale,
    /// The shades of a heat map, from 0 to the highest cost.
    Heat { highest: u32 },
    /// A piece of a route or a wall, and what it is.
    Stroke { colour: &'a str, dashes: Option<&'a str>, caption: &'a str },
    /// A room's colour, and what it means.
    Swatch { colour: &'a str, caption: &'a str },
    /// A ring, and what it means.
    Ring { colour: &'a str, caption: &'a str },
    /// Words alone.
    Words(String),
}

/// The lines that hold `note`, broken between words.
pub fn wrap(note: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<String> = Vec::new();
    for word in note.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < LINE_LENGTH => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.into_iter().map(Line::Words).collect()
}

/// Some lines, and how large they are drawn.
pub struct Legend<'a> {
    lines: Vec<Line<'a>>,
    /// The size of a legend unit, in rooms.
    scale: f64,
}

impl<'a> Legend<'a> {
    /// A legend that is legible, and at least half as wide as its maze.
    pub fn new(lines: Vec<Line<'a>>, maze_width: f64, cell_size: f64) -> Self {
        Self { lines, scale: (maze_width / 2.0 / WIDTH).max(1.0 / cell_size) }
    }

    /// The space between the maze and the legend, in rooms.
    pub fn gap(&self) -> f64 {
        (10.0 * self.scale).max(0.5)
    }

    /// The width and the height, in rooms.
    pub fn extent(&self) -> (f64, f64) {
        (WIDTH * self.scale, self.lines.len() as f64 * LINE_HEIGHT * self.scale)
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
        for (index, line) in (0..).zip(&self.lines) {
            line.draw(xml, f64::from(index) * LINE_HEIGHT)?;
        }
        xml.close("g")
    }
}

impl Line<'_> {
    fn draw(&self, xml: &mut Xml<impl Write>, top: f64) -> io::Result<()> {
        let middle = top + SWATCH / 2.0;
        let (left, words) = match self {
            Self::Scale => {
                draw_scale(xml, top)?;
                (0.0, "Room score")
            }
            Self::Heat { highest } => {
                draw_heat_scale(xml, top, *highest)?;
                (0.0, "Least cost from the entrance")
            }
            Self::Stroke { colour, dashes, caption } => {
                let mut style = vec![("fill", "none"), ("stroke", *colour), ("stroke-width", "4")];
                style.extend(dashes.map(|dashes| ("stroke-dasharray", dashes)));
                xml.path(&style, format!("M0 {middle}h28"))?;
                (INDENT, *caption)
            }
            Self::Swatch { colour, caption } => {
                draw_swatch(xml, 6.0, top, colour)?;
                (INDENT, *caption)
            }
            Self::Ring { colour, caption } => {
                let place = [("cx", "14"), ("cy", &number(middle)), ("r", "6")];
                let style = [("fill", "none"), ("stroke", colour), ("stroke-width", "3")];
                xml.shape("circle", &[place, style].concat())?;
                (INDENT, *caption)
            }
            Self::Words(words) => (0.0, words.as_str()),
        };
        xml.text("text", &[("x", &number(left)), ("y", &number(middle + 4.5))], words)
    }
}

fn draw_scale(xml: &mut Xml<impl Write>, top: f64) -> io::Result<()> {
    for score in 0..=MAX_SCORE {
        let left = 90.0 + f64::from(score) * SWATCH;
        draw_swatch(xml, left, top, &palette::shade(score))?;
        let (x, y) = (number(left + SWATCH / 2.0), number(top + 11.5));
        let style = [("x", x.as_str()), ("y", &y), ("font-size", "9"), ("text-anchor", "middle")];
        xml.text("text", &style, &score.to_string())?;
    }
    Ok(())
}

fn draw_heat_scale(xml: &mut Xml<impl Write>, top: f64, highest: u32) -> io::Result<()> {
    let (left, step, baseline) = (218.0, 10.0, number(top + 12.5));
    for shade in 0..=MAX_SCORE {
        let band = format!("M{} {top}h{step}v{SWATCH}h-{step}z", left + f64::from(shade) * step);
        let fill = palette::shade(shade);
        xml.path(&[("fill", &fill), ("stroke", palette::GREY), ("stroke-width", "0.5")], band)?;
    }
    let right = left + (f64::from(MAX_SCORE) + 1.0) * step;
    xml.text("text", &[("x", &number(left - 13.0)), ("y", &baseline)], "0")?;
    xml.text("text", &[("x", &number(right + 5.0)), ("y", &baseline)], &highest.to_string())
}

fn draw_swatch(xml: &mut Xml<impl Write>, left: f64, top: f64, colour: &str) -> io::Result<()> {
    let square = format!("M{left} {top}h{SWATCH}v{SWATCH}h-{SWATCH}z");
    xml.path(&[("fill", colour), ("stroke", palette::GREY), ("stroke-width", "0.5")], square)
}
