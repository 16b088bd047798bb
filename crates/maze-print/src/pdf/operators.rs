//! Graphics in the language of a PDF, where each operator follows its numbers.

use super::Stream;
use crate::picture::Colour;
use maze_svg::plane::Point;
use maze_svg::{Course, Decimal, Paint, PenTip, Stroke};

pub const FILL: &str = "f";
pub const STROKE: &str = "S";

#[derive(Default)]
pub struct Operators(String);

impl Operators {
    pub fn add(&mut self, numbers: &[f64], operator: &str) {
        for &number in numbers {
            Decimal::of(number).append_to(&mut self.0);
            self.0.push(' ');
        }
        self.0.push_str(operator);
        self.0.push('\n');
    }

    /// What was added since the last time, as a stream.
    pub fn take_stream(&mut self) -> Stream {
        Stream::new(std::mem::take(&mut self.0).as_bytes())
    }

    /// Sets the colour and the pen, and gives the operator that then paints a path.
    pub fn set_paint(&mut self, colour: Colour, paint: Paint) -> &'static str {
        let Paint::Line { width, tip } = paint else {
            self.set_colour(colour, ["g", "rg"]);
            return FILL;
        };
        self.set_colour(colour, ["G", "RG"]);
        let width_cap_and_join = match tip {
            PenTip::Square => "w 2 J 0 j",
            PenTip::Round => "w 1 J 1 j",
            PenTip::Flat => "w 0 J 1 j",
        };
        self.add(&[width], width_cap_and_join);
        STROKE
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

    pub fn path(&mut self, strokes: &[Stroke], painting: &str) {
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
        self.add(&[], painting);
    }

    /// The Bézier curve nearest to a short arc. `from` and `to` are measured from its `centre`.
    pub fn arc(&mut self, centre: Point, from: Point, to: Point) {
        let angle = from.cross(to).atan2(from.dot(to));
        let handle = 4.0 / 3.0 * (angle / 4.0).tan();
        let [a, b, end] = [from + from.turned() * handle, to - to.turned() * handle, to]
            .map(|point| centre + point);
        self.add(&[a.x, a.y, b.x, b.y, end.x, end.y], "c");
    }
}
