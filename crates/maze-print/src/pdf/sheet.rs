//! Drawing on one page of a PDF, in millimetres, with `y` running down.

use super::text::Text;
use super::{compress, points, POINTS_PER_MM};
use crate::decimal::Decimal;
use crate::drawing::{Art, Colour, Drawing, Icon, Layer, Paint, PenTip};
use crate::paper::Paper;
use crate::plane::{Bounds, Course, Point, Stroke};
use crate::typeface::Line;

/// A page that is being drawn. Its text lies on top of all else.
pub struct Sheet {
    size: Paper,
    origin: Point,
    graphics: Operators,
    texts: Vec<Text>,
    icons: Vec<&'static Icon>,
}

/// A page that is drawn, with its graphics compressed.
pub struct Page {
    pub(super) size: Paper,
    pub(super) graphics: Vec<u8>,
    pub(super) texts: Vec<Text>,
    pub(super) icons: Vec<&'static Icon>,
}

impl Sheet {
    /// A blank page, on which places are measured from `origin`.
    pub fn new(size: Paper, origin: Point) -> Self {
        let (x, y) = (points(origin.x), points(size.height - origin.y));
        let graphics =
            Operators(format!("q {POINTS_PER_MM:.7} 0 0 -{POINTS_PER_MM:.7} {x} {y} cm\n"));
        Self { size, origin, graphics, texts: Vec::new(), icons: Vec::new() }
    }

    pub fn finish(mut self) -> Page {
        self.graphics.add(&[], "Q");
        let Self { size, graphics, texts, icons, .. } = self;
        Page { size, graphics: compress(graphics.0.as_bytes()), texts, icons }
    }

    /// Writes `line` at the font size `size`, with its baseline from `start` on.
    pub fn write(&mut self, line: &Line, size: f64, start: Point, colour: Colour) {
        self.texts.push(self.text(line, size, start, colour));
    }

    /// The same, reading from the top down.
    pub fn write_down(&mut self, line: &Line, size: f64, start: Point, colour: Colour) {
        self.texts.push(Text { runs_down: true, ..self.text(line, size, start, colour) });
    }

    /// The same, with the `middle` of its baseline given.
    pub fn write_centred(&mut self, line: &Line, size: f64, middle: Point, colour: Colour) {
        self.write(line, size, middle - Point::new(line.width() * size / 2.0, 0.0), colour);
    }

    /// Fills a rectangle whose corners are rounded to `radius`.
    pub fn fill(&mut self, Bounds { least, most }: Bounds, radius: f64, colour: Colour) {
        self.graphics.set_colour(colour, ["g", "rg"]);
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
        self.graphics.add(&[], "f");
    }

    /// Draws `drawing` around `centre`.
    pub fn draw(&mut self, drawing: &Drawing, centre: Point) {
        let (room, corner) = (drawing.room, centre - drawing.view().centre() * drawing.room);
        self.graphics.add(&[], "q");
        self.graphics.add(&[room, 0.0, 0.0, room, corner.x, corner.y], "cm");
        for layer in drawing.layers() {
            match layer {
                Layer::Lines { strokes, colour, paint, .. } => self.paint(&strokes, colour, paint),
                Layer::Icon { icon, place, colour, .. } => self.icon(icon, place, colour),
            }
        }
        self.graphics.add(&[], "Q");
    }

    pub fn paint(&mut self, strokes: &[Stroke], colour: Colour, paint: Paint) {
        let Paint::Line { width, tip } = paint else {
            self.graphics.set_colour(colour, ["g", "rg"]);
            return self.graphics.0.push_str(&filled_path(strokes));
        };
        self.graphics.set_colour(colour, ["G", "RG"]);
        self.graphics.add(&[width], "w");
        let caps_and_joins = match tip {
            PenTip::Square => "2 J 0 j",
            PenTip::Round => "1 J 1 j",
            PenTip::Flat => "0 J 1 j",
        };
        self.graphics.add(&[], caps_and_joins);
        self.graphics.path(strokes);
        self.graphics.add(&[], "S");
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
        self.graphics.set_colour(colour, ["g", "rg"]);
        self.graphics.add(&[], "q");
        self.graphics.add(&placing, &format!("cm /I{} Do Q", self.icons.len()));
        self.icons.push(icon);
    }

    fn text(&self, line: &Line, size: f64, start: Point, colour: Colour) -> Text {
        let start = self.origin + start;
        let start = (points(start.x), points(self.size.height - start.y));
        Text { line: line.clone(), size: points(size), start, runs_down: false, colour }
    }
}

/// The operators that fill `strokes` in the current colour.
pub(super) fn filled_path(strokes: &[Stroke]) -> String {
    let mut operators = Operators(String::new());
    operators.path(strokes);
    operators.add(&[], "f");
    operators.0
}

/// Graphics in the language of a PDF, where each operator follows its numbers.
struct Operators(String);

impl Operators {
    fn add(&mut self, numbers: &[f64], operator: &str) {
        for &number in numbers {
            Decimal::of(number).append_to(&mut self.0);
            self.0.push(' ');
        }
        self.0.push_str(operator);
        self.0.push('\n');
    }

    /// A grey is stated as one, so that a printer uses only black ink for it.
    fn set_colour(&mut self, colour: Colour, [for_grey, for_colour]: [&str; 2]) {
        let shares = colour.map(|part| f64::from(part) / 255.0);
        if colour == [colour[0]; 3] {
            self.add(&shares[..1], for_grey);
        } else {
            self.add(&shares, for_colour);
        }
    }

    fn path(&mut self, strokes: &[Stroke]) {
        for stroke in strokes {
            let mut pen = stroke.start;
            self.add(&[pen.x, pen.y], "m");
            for segment in &stroke.segments {
                match segment.course {
                    Course::Straight => self.add(&[segment.to.x, segment.to.y], "l"),
                    _ => self.arc(Point::ORIGIN, pen, segment.to),
                }
                pen = segment.to;
            }
        }
    }

    /// The Bézier curve nearest to a short arc. `from` and `to` are measured from its `centre`.
    fn arc(&mut self, centre: Point, from: Point, to: Point) {
        let angle = from.cross(to).atan2(from.dot(to));
        let handle = 4.0 / 3.0 * (angle / 4.0).tan();
        let [a, b, end] = [from + from.turned() * handle, to - to.turned() * handle, to]
            .map(|point| centre + point);
        self.add(&[a.x, a.y, b.x, b.y, end.x, end.y], "c");
    }
}
