//! What goes into a picture, and in which order.

use crate::legend::{self, Legend, Line};
use crate::xml::{number, Xml};
use crate::{palette, path_data, shading, walls, Findings, Proportions};
use grid_core::{Grid, Position, Sides};
use std::io::{self, Write};

/// The white border, in rooms. A wall is thinner than a room, so its outer half always fits.
const MARGIN: f64 = 0.5;

/// A maze to draw, with whatever is to be shown on it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    walls: &'a Grid<Sides>,
    title: &'a str,
    proportions: Proportions,
    ends: Option<(Position, Position)>,
    route: Option<&'a [Position]>,
    route_caption: Option<&'a str>,
    other_route: Option<(&'a [Position], &'a str)>,
    scores: Option<&'a Grid<u8>>,
    findings: Option<&'a Findings>,
    notes: &'a [String],
}

impl<'a> Picture<'a> {
    /// The bare maze. `walls` holds the walled sides of each room; neighbours must agree.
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
            findings: None,
            notes: &[],
        }
    }

    /// Sets the size of rooms and walls.
    pub fn proportions(self, proportions: Proportions) -> Self {
        Self { proportions, ..self }
    }

    /// Marks the entrance with a green disc and the exit with a red square.
    pub fn ends(self, entrance: Position, exit: Position) -> Self {
        Self { ends: Some((entrance, exit)), ..self }
    }

    /// Draws a line through the centres of `rooms`.
    pub fn route(self, rooms: &'a [Position]) -> Self {
        Self { route: Some(rooms), ..self }
    }

    /// Shades each room by its score, 0 to 15, and adds the scale to the legend.
    pub fn scores(self, scores: &'a Grid<u8>) -> Self {
        Self { scores: Some(scores), ..self }
    }

    /// Names the route in the legend, which is below the maze.
    pub fn route_caption(self, caption: &'a str) -> Self {
        Self { route_caption: Some(caption), ..self }
    }

    /// Draws a second, dashed route to compare the first with, and names it in the legend.
    pub fn other_route(self, rooms: &'a [Position], caption: &'a str) -> Self {
        Self { other_route: Some((rooms, caption)), ..self }
    }

    /// Marks what is wrong with the maze, and explains each kind of mark in the legend.
    pub fn findings(self, findings: &'a Findings) -> Self {
        Self { findings: Some(findings), ..self }
    }

    /// Ends the legend with `notes`, each on as many lines as it needs.
    pub fn notes(self, notes: &'a [String]) -> Self {
        Self { notes, ..self }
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
        let legend = self.legend(cell_size);
        let mut xml = self.start(output, cell_size, legend.as_ref())?;
        if let Some(scores) = self.scores {
            shading::draw_shades(&mut xml, scores)?;
            shading::draw_numbers(&mut xml, scores, cell_size, wall)?;
        }
        if let Some(findings) = self.findings {
            findings.draw_rooms(&mut xml, size)?;
        }
        walls::draw(&mut xml, self.walls, wall)?;
        self.draw_routes(&mut xml, 1.0 - wall)?;
        self.draw_ends(&mut xml, 1.0 - wall)?;
        if let Some(findings) = self.findings {
            findings.draw_marks(&mut xml)?;
        }
        if let Some(legend) = legend {
            legend.draw(&mut xml, f64::from(size.height) + legend.gap())?;
        }
        xml.finish()
    }

    /// The legend, unless it would be empty.
    fn legend(&self, cell_size: f64) -> Option<Legend<'a>> {
        let mut lines = Vec::from_iter(self.scores.map(|_| Line::Scale));
        if let Some(caption) = self.route_caption {
            lines.push(Line::Stroke { colour: palette::ROUTE, dashes: None, caption });
        }
        if let Some((_, caption)) = self.other_route {
            lines.push(Line::Stroke {
                colour: palette::OTHER_ROUTE,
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
        let view = [-MARGIN, -MARGIN, width, height];
        let mut xml = Xml::start_picture(output, pixels, view, self.title)?;
        let [x, y, width, height] = view.map(number);
        let background = [
            ("x", &*x),
            ("y", &y),
            ("width", &width),
            ("height", &height),
            ("fill", palette::BACKGROUND),
        ];
        xml.shape("rect", &background)?;
        Ok(xml)
    }

    /// Draws the other route first, so that it shows only where the two part.
    fn draw_routes(&self, xml: &mut Xml<impl Write>, corridor: f64) -> io::Result<()> {
        if let Some((rooms, _)) = self.other_route {
            xml.path(
                &[
                    ("id", "other-route"),
                    ("fill", "none"),
                    ("stroke", palette::OTHER_ROUTE),
                    ("stroke-width", &number(corridor * 0.2)),
                    ("stroke-dasharray", "0.3 0.2"),
                ],
                path_data::route(rooms),
            )?;
        }
        let Some(rooms) = self.route else { return Ok(()) };
        xml.path(
            &[
                ("id", "route"),
                ("fill", "none"),
                ("stroke", palette::ROUTE),
                ("stroke-width", &number(corridor * 2.0 / 7.0)),
                ("stroke-linecap", "round"),
                ("stroke-linejoin", "round"),
            ],
            path_data::route(rooms),
        )
    }

    fn draw_ends(&self, xml: &mut Xml<impl Write>, corridor: f64) -> io::Result<()> {
        let Some((entrance, exit)) = self.ends else { return Ok(()) };
        // Smaller on a shaded maze, to leave the room's shade and number in sight.
        let radius = corridor * if self.scores.is_some() { 0.25 } else { 0.36 };
        let centre = |coordinate: u16| f64::from(coordinate) + 0.5;
        xml.shape(
            "circle",
            &[
                ("id", "entrance"),
                ("cx", &number(centre(entrance.x))),
                ("cy", &number(centre(entrance.y))),
                ("r", &number(radius)),
                ("fill", palette::ENTRANCE),
            ],
        )?;
        // A square of this side looks as large as the disc.
        let side = radius * 1.8;
        xml.shape(
            "rect",
            &[
                ("id", "exit"),
                ("x", &number(centre(exit.x) - side / 2.0)),
                ("y", &number(centre(exit.y) - side / 2.0)),
                ("width", &number(side)),
                ("height", &number(side)),
                ("fill", palette::EXIT),
            ],
        )
    }
}
