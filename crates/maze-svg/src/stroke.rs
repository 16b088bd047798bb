//! Lines and arcs, and their path data.

use crate::decimal::Decimal;
use crate::plane::{Bounds, Point, ROUNDING};

/// What a pen draws without being lifted.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub start: Point,
    pub segments: Vec<Segment>,
}

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub to: Point,
    pub course: Course,
}

/// How a segment runs. An arc has its centre at the origin, and spans at most a sixth of a turn,
/// so that one Bézier curve can stand for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Straight,
    Clockwise,
    Anticlockwise,
}

impl Stroke {
    pub fn new(start: Point) -> Self {
        Self { start, segments: Vec::new() }
    }

    /// The straight lines through `corners`, and back to the first.
    pub fn polygon(corners: &[Point]) -> Self {
        let mut stroke = Self::new(corners[corners.len() - 1]);
        corners.iter().for_each(|&corner| stroke.line_to(corner));
        stroke
    }

    /// The four sides of a rectangle.
    pub fn rectangle(Bounds { least, most }: Bounds) -> Self {
        Self::polygon(&[least, Point::new(most.x, least.y), most, Point::new(least.x, most.y)])
    }

    pub fn end(&self) -> Point {
        self.segments.last().map_or(self.start, |segment| segment.to)
    }

    pub fn line_to(&mut self, to: Point) {
        let end = self.end();
        self.push(Segment { to, course: Course::Straight }, |from| {
            (end - from).cross(to - end).abs() < ROUNDING && (end - from).dot(to - end) > 0.0
        });
    }

    /// Draws an arc around the origin to `to`, which is as far from it, and nearby.
    pub fn arc_to(&mut self, to: Point) {
        let is_clockwise = self.end().cross(to) > 0.0;
        let course = if is_clockwise { Course::Clockwise } else { Course::Anticlockwise };
        // The cosine of a sixth of a turn is a half.
        self.push(Segment { to, course }, |from| from.dot(to) > 0.499 * to.dot(to));
    }

    /// Adds `segment`, or lengthens the last one if that has the same course and `can_run_on` from
    /// the point where it starts.
    fn push(&mut self, segment: Segment, can_run_on: impl Fn(Point) -> bool) {
        let step = segment.to - self.end();
        if step.dot(step) < ROUNDING {
            return;
        }
        if let Some((last, earlier)) = self.segments.split_last_mut() {
            let from = earlier.last().map_or(self.start, |segment| segment.to);
            if last.course == segment.course && can_run_on(from) {
                return *last = segment;
            }
        }
        self.segments.push(segment);
    }
}

/// The `d` attribute that draws `strokes`.
pub(crate) fn path_data(strokes: &[Stroke]) -> String {
    let mut data = String::new();
    strokes.iter().for_each(|stroke| append_stroke(stroke, &mut data));
    data
}

/// Appends an absolute move, and then relative commands, whose numbers are shorter.
fn append_stroke(stroke: &Stroke, svg: &mut String) {
    let rounded = |point: Point| (Decimal::of(point.x), Decimal::of(point.y));
    let mut append = |command: &str, number: Decimal| {
        svg.push_str(command);
        number.append_to(svg);
    };
    let mut pen = rounded(stroke.start);
    append("M", pen.0);
    append(" ", pen.1);
    for segment in &stroke.segments {
        let to = rounded(segment.to);
        let (right, down) = (to.0 - pen.0, to.1 - pen.1);
        match segment.course {
            Course::Straight if down == Decimal::ZERO => append("h", right),
            Course::Straight if right == Decimal::ZERO => append("v", down),
            Course::Straight => {
                append("l", right);
                append(" ", down);
            }
            arc => {
                let radius = Decimal::of(segment.to.length());
                append("a", radius);
                append(" ", radius);
                append(if arc == Course::Clockwise { " 0 0 1 " } else { " 0 0 0 " }, right);
                append(" ", down);
            }
        }
        pen = to;
    }
}
