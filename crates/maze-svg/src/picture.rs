//! What goes into a picture, and in which order.

use crate::decimal::number;
use crate::heat::Heat;
use crate::legend::{self, Legend, Line};
use crate::marks::Marks;
use crate::paint::{Paint, PenTip};
use crate::plane::{Bounds, Point};
use crate::xml::Xml;
use crate::{palette, path_data, shading, Findings, Proportions};
use grid_core::{Grid, Position, Sides};
use std::io::{self, Write};

/// The white border, in rooms. A wall is thinner than a room, so its outer half always fits.
const MARGIN: f64 = 0.5;

/// A maze to draw, with whatever is to be shown on it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    /// The walled sides of each room. Neighbours must agree.
    pub walls: &'a Grid<Sides>,
    pub title: &'a str,
    pub proportions: Proportions,
    /// The entrance, which gets a green disc, and the exit, which gets a red square.
    pub ends: Option<(Position, Position)>,
    /// The rooms through whose centres a line is drawn.
    pub route: Option<&'a [Position]>,
    /// The route's name in the legend, which is below the maze.
    pub route_caption: Option<&'a str>,
    /// A second, dashed route to compare the first with, and its name.
    pub other_route: Option<(&'a [Position], &'a str)>,
    /// Each room's score, 0 to 15, by which it is shaded.
    pub scores: Option<&'a Grid<u8>>,
    /// The costs, by which the rooms are shaded in place of their scores.
    pub heat: Option<Heat<'a>>,
    /// Whether each room with four walls is filled with the colour of the walls.
    pub has_solid_rooms: bool,
    /// What is wrong with the maze. The legend explains each kind of mark.
    pub findings: Option<&'a Findings>,
    /// The end of the legend. Each note takes as many lines as it needs.
    pub notes: &'a [String],
}

impl<'a> Picture<'a> {
    /// The bare maze.
    pub fn new(walls: &'a Grid<Sides>, title: &'a str) -> Self {
        Self {
            walls,
            title,
            proportions: Proportions::default(),
            ends: None,
            route: None,
            route_caption: None,
            other_route: None,
            scores: None,
            heat: None,
            has_solid_rooms: false,
            findings: None,
            notes: &[],
        }
    }

    /// Writes the SVG document, in many small writes: give it a buffered `output`.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write(&self, output: impl Write) -> io::Result<()> {
        let size = self.walls.size();
        let (cell_size, wall) =
            (self.proportions.cell_size(size), self.proportions.wall_share(size));
        let corridor = 1.0 - wall;
        let cost_font = self.heat.and_then(|heat| heat.font_size(cell_size, corridor));
        let marks = match (cost_font, self.scores) {
            (Some(_), _) => Marks::UNDER_NUMBERS,
            (None, Some(_)) => Marks::BESIDE_NUMBERS,
            (None, None) => Marks::PLAIN,
        };
        let legend = self.legend(cell_size, marks);
        let mut xml = self.start(output, cell_size, legend.as_ref())?;
        self.draw_rooms(&mut xml)?;
        // Square ends fill the corners where two runs of wall meet.
        let line = Paint::Line { width: wall, tip: PenTip::Square };
        xml.paint("walls", palette::WALL, line, path_data::walls(self.walls))?;
        if let Some((rooms, _)) = self.other_route {
            marks.draw_other_route(&mut xml, rooms, corridor)?;
        }
        if let Some(rooms) = self.route {
            marks.draw_route(&mut xml, rooms, corridor)?;
        }
        if let Some(ends) = self.ends {
            marks.draw_ends(&mut xml, ends, corridor)?;
        }
        if let Some(scores) = self.scores {
            shading::draw_numbers(&mut xml, scores, cell_size, wall)?;
        }
        if let (Some(heat), Some(font_size)) = (self.heat, cost_font) {
            heat.draw_numbers(&mut xml, font_size, self.ends)?;
        }
        if let Some(findings) = self.findings {
            findings.draw_marks(&mut xml)?;
        }
        if let Some(legend) = legend {
            legend.draw(&mut xml, f64::from(size.height) + legend.gap())?;
        }
        xml.finish()
    }

    /// Draws all that lies under the walls.
    fn draw_rooms(&self, xml: &mut Xml<impl Write>) -> io::Result<()> {
        if let Some(heat) = self.heat {
            heat.draw_shades(xml)?;
        } else if let Some(scores) = self.scores {
            shading::draw_shades(xml, "scores", scores, |score| {
                Some(score.min(palette::MAX_SCORE))
            })?;
        }
        if let Some(findings) = self.findings {
            findings.draw_rooms(xml, self.walls.size())?;
        }
        if self.has_solid_rooms {
            if let Some(rooms) = path_data::rooms_where(self.walls, |walls| walls == Sides::ALL) {
                xml.path(&[("id", "solid"), ("fill", palette::WALL)], rooms)?;
            }
        }
        Ok(())
    }

    /// The legend, unless it would be empty.
    fn legend(&self, cell_size: f64, marks: Marks) -> Option<Legend<'a>> {
        let heat_scale = self.heat.map(|heat| Line::Heat { highest: heat.highest });
        let mut lines = Vec::from_iter(heat_scale.or(self.scores.map(|_| Line::Scale)));
        if !self.has_solid_rooms && self.heat.is_some_and(Heat::has_unreached_rooms) {
            lines.push(Line::Swatch { colour: palette::MISSING, caption: "Cannot be reached" });
        }
        if let Some(caption) = self.route_caption {
            lines.push(Line::Stroke { colour: marks.route_colour, dashes: None, caption });
        }
        if let Some((_, caption)) = self.other_route {
            lines.push(Line::Stroke {
                colour: marks.other_route_colour,
                dashes: Some("7 3.5"),
                caption,
            });
        }
        lines.extend(self.findings.into_iter().flat_map(Findings::legend));
        lines.extend(self.notes.iter().flat_map(|note| legend::wrap(note)));
        (!lines.is_empty()).then(|| Legend::new(lines, self.walls.size().width.into(), cell_size))
    }

    /// Opens the document, with its title and a white background under the maze and the legend.
    fn start<W: Write>(
        &self,
        output: W,
        cell_size: f64,
        legend: Option<&Legend>,
    ) -> io::Result<Xml<W>> {
        let size = self.walls.size();
        let (mut width, mut height) = (f64::from(size.width), f64::from(size.height));
        if let Some(legend) = legend {
            let (legend_width, legend_height) = legend.extent();
            let whole_pixels = |rooms: f64| (rooms * cell_size).round() / cell_size;
            width = width.max(whole_pixels(legend_width));
            height += whole_pixels(legend.gap() + legend_height);
        }
        let (width, height) = (width + 2.0 * MARGIN, height + 2.0 * MARGIN);
        let pixels = [width, height].map(|rooms| number(rooms * cell_size));
        let view = Bounds::from_corner(Point::new(-MARGIN, -MARGIN), width, height);
        let mut xml = Xml::start_picture(output, pixels, view, self.title)?;
        xml.rectangle(&[], view, palette::BACKGROUND)?;
        Ok(xml)
    }
}
