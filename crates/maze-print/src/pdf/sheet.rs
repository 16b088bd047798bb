//! Drawing on one page of a PDF, in millimetres, with `y` running down.

use super::operators::{Operators, FILL};
use super::pictures::Shown;
use super::text::Text;
use super::{points, Stream, POINTS_PER_MM};
use crate::drawing::{Drawing, Layer};
use crate::paper::Paper;
use crate::picture::{Colour, Picture, Tone};
use crate::typeface::Line;
use maze_svg::plane::{Bounds, Point};
use maze_svg::{Paint, Stroke};
use std::sync::OnceLock;

/// A page that is being drawn. Its text lies on top of all else.
pub struct Sheet {
    page: Page,
    origin: Point,
    /// Whether its pictures keep their colours.
    in_colour: bool,
    /// Whether it shows an emoji so far.
    pub needs_credit: bool,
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
    pub(super) pictures: Vec<Shown>,
}

impl Sheet {
    /// A blank page, on which places are measured from `origin`.
    pub fn new(size: Paper, origin: Point, in_colour: bool) -> Self {
        let (x, y) = (points(origin.x), points(size.height - origin.y));
        let mut graphics = Operators::default();
        // The scale needs more decimals than other numbers.
        graphics.add(&[], &format!("q {POINTS_PER_MM:.7} 0 0 -{POINTS_PER_MM:.7} {x} {y} cm"));
        let page = Page { size, graphics: Vec::new(), texts: Vec::new(), pictures: Vec::new() };
        Self { page, origin, in_colour, needs_credit: false, graphics }
    }

    pub fn finish(mut self) -> Page {
        self.graphics.add(&[], "Q");
        self.page.graphics.push(self.graphics.take_stream());
        self.page
    }

    /// Writes `line` at the font size `size`, with its baseline from `start` on.
    pub fn write(&mut self, line: &Line, size: f64, start: Point, colour: Colour) {
        self.text(line, size, start, colour, false);
    }

    /// The same, reading from the top down.
    pub fn write_down(&mut self, line: &Line, size: f64, start: Point, colour: Colour) {
        self.text(line, size, start, colour, true);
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
        self.needs_credit |= drawing.figure.puzzle.has_emoji_shape;
        self.graphics.add(&[], "q");
        self.graphics.add(&[room, 0.0, 0.0, room, corner.x, corner.y], "cm");
        for layer in drawing.layers() {
            match layer {
                Layer::Lines { strokes, colour, paint, .. } => self.paint(&strokes, colour, paint),
                Layer::Mark { mark, colour, .. } => {
                    self.paint(&[mark.outline()], colour, Paint::Fill)
                }
                Layer::Picture { picture, place, paleness, .. } => {
                    self.picture(picture, place, room, paleness)
                }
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

    /// Draws `icon` around `centre`, with a longer side of `side`.
    pub fn icon(&mut self, icon: &'static Picture, centre: Point, side: f64) {
        self.picture(icon, icon.around(centre, side), 1.0, 0);
    }

    /// Draws `picture` in a `place` that is measured in units of `unit` millimetres.
    fn picture(&mut self, picture: &'static Picture, place: Bounds, unit: f64, paleness: u8) {
        let (width, height) = (place.width(), place.height());
        let placing = [width, 0.0, 0.0, -height, place.least.x, place.most.y];
        self.graphics.add(&[], "q");
        self.graphics.add(&placing, &format!("cm /I{} Do Q", self.page.pictures.len()));
        let tone = Tone { in_colour: self.in_colour, paleness };
        self.page.pictures.push(Shown::new(picture, tone, width * unit, height * unit));
        self.needs_credit |= picture.is_emoji;
    }

    fn text(&mut self, line: &Line, size: f64, start: Point, colour: Colour, runs_down: bool) {
        for (emoji, centre) in line.emoji() {
            self.icon(emoji, start + if runs_down { centre.turned() } else { centre } * size, size);
        }
        let start = self.origin + start;
        let start = (points(start.x), points(self.page.size.height - start.y));
        self.page.texts.push(Text {
            line: line.clone(),
            size: points(size),
            start,
            runs_down,
            colour,
        });
    }
}
