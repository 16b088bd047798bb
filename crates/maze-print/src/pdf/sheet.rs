//! Drawing on one page of a PDF, in millimetres, with `y` running down.

use super::operators::{Operators, FILL};
use super::text::Text;
use super::{points, Stream, POINTS_PER_MM};
use crate::drawing::{Art, Colour, Drawing, Icon, Layer};
use crate::paper::Paper;
use crate::typeface::Line;
use maze_svg::plane::{Bounds, Point};
use maze_svg::{Paint, Stroke};
use std::sync::OnceLock;

/// A page that is being drawn. Its text lies on top of all else.
pub struct Sheet {
    page: Page,
    origin: Point,
    /// Those that are not yet in a stream of the page.
    graphics: Operators,
}

/// The walls of one maze, in rooms. The first page that shows them draws them, and the others list
/// the same stream, so an answer adds little time and little size to its puzzle.
#[derive(Default)]
pub struct SharedWalls(OnceLock<Stream>);

/// A page that is drawn. A reader joins the streams of its graphics into one.
pub struct Page {
    pub(super) size: Paper,
    pub(super) graphics: Vec<Stream>,
    pub(super) texts: Vec<Text>,
    pub(super) icons: Vec<&'static Icon>,
}

impl Sheet {
    /// A blank page, on which places are measured from `origin`.
    pub fn new(size: Paper, origin: Point) -> Self {
        let (x, y) = (points(origin.x), points(size.height - origin.y));
        let mut graphics = Operators::default();
        // The scale needs more decimals than other numbers.
        graphics.add(&[], &format!("q {POINTS_PER_MM:.7} 0 0 -{POINTS_PER_MM:.7} {x} {y} cm"));
        let page = Page { size, graphics: Vec::new(), texts: Vec::new(), icons: Vec::new() };
        Self { page, origin, graphics }
    }

    pub fn finish(mut self) -> Page {
        self.graphics.add(&[], "Q");
        self.page.graphics.push(self.graphics.take_stream());
        self.page
    }

    /// Writes `line` at the font size `size`, with its baseline from `start` on.
    pub fn write(&mut self, line: &Line, size: f64, start: Point, colour: Colour) {
        self.page.texts.push(self.text(line, size, start, colour));
    }

    /// The same, reading from the top down.
    pub fn write_down(&mut self, line: &Line, size: f64, start: Point, colour: Colour) {
        self.page.texts.push(Text { runs_down: true, ..self.text(line, size, start, colour) });
    }

    /// The same, with the `middle` of its baseline given.
    pub fn write_centred(&mut self, line: &Line, size: f64, middle: Point, colour: Colour) {
        self.write(line, size, middle - Point::new(line.width() * size / 2.0, 0.0), colour);
    }

    /// Fills a rectangle whose corners are rounded to `radius`.
    pub fn fill(&mut self, Bounds { least, most }: Bounds, radius: f64, colour: Colour) {
        self.graphics.set_paint(colour, Paint::Fill);
        let (left, top) = (least.x + radius, least.y + radius);
        let (right, bottom) = (most.x - radius, most.y - radius);
        let mut from = Point::new(-radius, 0.0);
        self.graphics.add(&[least.x, top], "m");
        for (x, y) in [(left, top), (right, top), (right, bottom), (left, bottom)] {
            let to = from.turned();
            self.graphics.add(&[x + from.x, y + from.y], "l");
            self.graphics.arc(Point::new(x, y), from, to);
            from = to;
        }
        self.graphics.add(&[], FILL);
    }

    /// Draws `drawing` around `centre`.
    pub fn draw(&mut self, drawing: &Drawing, centre: Point) {
        self.draw_sharing(drawing, centre, &SharedWalls::default());
    }

    /// The same, for a maze that is on other pages too.
    pub fn draw_sharing(&mut self, drawing: &Drawing, centre: Point, walls: &SharedWalls) {
        let (room, corner) = (drawing.room, centre - drawing.view().centre() * drawing.room);
        self.graphics.add(&[], "q");
        self.graphics.add(&[room, 0.0, 0.0, room, corner.x, corner.y], "cm");
        for layer in drawing.layers() {
            match layer {
                Layer::Lines { strokes, colour, paint, .. } => self.paint(&strokes, colour, paint),
                Layer::Mark { mark, colour, .. } => {
                    self.paint(&[mark.outline()], colour, Paint::Fill)
                }
                Layer::Icon { icon, place, colour, .. } => self.icon(icon, place, colour),
                Layer::Walls { colour, paint } => {
                    let painting = self.graphics.set_paint(colour, paint);
                    self.page.graphics.push(self.graphics.take_stream());
                    let walls = walls.0.get_or_init(|| {
                        self.graphics.path(&drawing.figure.walls(), painting);
                        self.graphics.take_stream()
                    });
                    self.page.graphics.push(walls.clone());
                }
            }
        }
        self.graphics.add(&[], "Q");
    }

    pub fn paint(&mut self, strokes: &[Stroke], colour: Colour, paint: Paint) {
        let painting = self.graphics.set_paint(colour, paint);
        self.graphics.path(strokes, painting);
    }

    /// Draws `icon` in `place`, which must have its proportions. An outline takes the `colour`.
    pub fn icon(&mut self, icon: &'static Icon, place: Bounds, colour: Colour) {
        let (width, height) = (place.width(), place.height());
        let placing = match icon.art {
            Art::Outline(_) => {
                let side = width.max(height);
                [side, 0.0, 0.0, side, place.least.x, place.least.y]
            }
            // An image fills a square of side 1, in which `y` runs up.
            Art::Greys(_) => [width, 0.0, 0.0, -height, place.least.x, place.most.y],
        };
        self.graphics.set_paint(colour, Paint::Fill);
        self.graphics.add(&[], "q");
        self.graphics.add(&placing, &format!("cm /I{} Do Q", self.page.icons.len()));
        self.page.icons.push(icon);
    }

    fn text(&self, line: &Line, size: f64, start: Point, colour: Colour) -> Text {
        let start = self.origin + start;
        let start = (points(start.x), points(self.page.size.height - start.y));
        Text { line: line.clone(), size: points(size), start, runs_down: false, colour }
    }
}
