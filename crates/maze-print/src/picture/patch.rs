//! An area of one colour, with curved edges.

use super::Colour;
use maze_svg::plane::{Bounds, Point};
use resvg::tiny_skia::{self, FillRule, Path, PathSegment};

pub struct Patch {
    pub path: Path,
    pub rule: FillRule,
    pub colour: Colour,
}

/// A step along the edge of a patch, of the kinds that both an SVG and a PDF have.
pub enum Step {
    Move([f64; 2]),
    Line([f64; 2]),
    /// The two control points and the end of a cubic Bézier curve.
    Curve([[f64; 2]; 3]),
}

impl Patch {
    pub fn bounds(&self) -> Option<Bounds> {
        let bounds = self.path.compute_tight_bounds()?;
        let corner = Point::new(bounds.left().into(), bounds.top().into());
        Some(Bounds::from_corner(corner, bounds.width().into(), bounds.height().into()))
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        let pair = |point: tiny_skia::Point| [point.x, point.y].map(f64::from);
        let mut pen = [0.0; 2];
        self.path.segments().filter_map(move |segment| {
            let step = match segment {
                PathSegment::MoveTo(to) => Step::Move(pair(to)),
                PathSegment::LineTo(to) => Step::Line(pair(to)),
                PathSegment::CubicTo(a, b, to) => Step::Curve([a, b, to].map(pair)),
                // The same curve as a cubic has its controls two thirds of the way to this one.
                PathSegment::QuadTo(control, to) => {
                    let near =
                        |end: [f64; 2]| [0, 1].map(|i| (end[i] + 2.0 * pair(control)[i]) / 3.0);
                    Step::Curve([near(pen), near(pair(to)), pair(to)])
                }
                // Filling closes every line.
                PathSegment::Close => return None,
            };
            let (Step::Move(end) | Step::Line(end) | Step::Curve([.., end])) = step;
            pen = end;
            Some(step)
        })
    }
}
