//! A small picture for one end of a maze: the outline of an emoji, or the greys of a file.

use crate::bitmap::{Bitmap, Pixel, PAPER_WHITE};
use crate::typeface::Line;
use laberinto::{Grid, Position, Size};
use maze_svg::plane::{Bounds, Point};
use maze_svg::Stroke;
use resvg::tiny_skia::{self, Path, PathSegment, Transform};

/// No icon is drawn larger than this, in millimetres.
pub const LARGEST_ICON: f64 = 40.0;
/// The longer side of a picture, which makes 300 pixels an inch at that size.
const PIXELS: u32 = 480;
/// The straight lines that stand for each curve of a glyph.
const LINES_A_CURVE: u8 = 8;

pub struct Icon {
    /// Its width and its height. The longer is 1.
    proportions: Point,
    pub art: Art,
}

pub enum Art {
    /// Closed lines to fill, between (0, 0) and the proportions.
    Outline(Vec<Stroke>),
    /// From 0 for black to 255 for white. A printer takes no transparency.
    Greys(Grid<u8>),
}

impl Icon {
    /// The one sign that `line` shows, unless it has none or several.
    pub fn of_sign(line: &Line) -> Option<Self> {
        let [letter] = &line.letters()[..] else { return None };
        let mut path = tiny_skia::PathBuilder::new();
        letter.contours.iter().for_each(|contour| path.push_path(contour));
        let path = path.finish()?;
        let bounds = path.compute_tight_bounds()?;
        let scale = 1.0 / bounds.width().max(bounds.height());
        let to_unit_square =
            Transform::from_translate(-bounds.left(), -bounds.top()).post_scale(scale, scale);
        let proportions = Point::new(bounds.width().into(), bounds.height().into()) * scale.into();
        Some(Self {
            proportions,
            art: Art::Outline(straightened(&path.transform(to_unit_square)?)),
        })
    }

    /// `picture` on white paper, cropped, unless nothing of it shows there.
    pub fn of_picture(picture: &Bitmap) -> Option<Self> {
        let grey = |x: u32, y: u32| {
            let &Pixel { grey, opacity } = picture.get(Position::new(x as u16, y as u16))?;
            Some(255 - (u32::from(255 - grey) * u32::from(opacity) / 255) as u8)
        };
        let inked = picture.size().positions().map(|at| (u32::from(at.x), u32::from(at.y)));
        let inked = inked.filter(|&(x, y)| grey(x, y).is_some_and(|grey| grey <= PAPER_WHITE));
        let [left, top, right, bottom] = inked
            .map(|(x, y)| [x, y, x + 1, y + 1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;

        let longer = (right - left).max(bottom - top);
        let scaled = |length: u32| (length * PIXELS).div_ceil(longer) as u16;
        let size = Size::new(scaled(right - left), scaled(bottom - top));
        // Each new pixel is the mean of the old ones that it covers.
        let covered = |first: u32, index: u16| {
            let index = u32::from(index);
            first + index * longer / PIXELS..first + ((index + 1) * longer).div_ceil(PIXELS)
        };
        let mean = |at: Position| {
            let (columns, rows) = (covered(left, at.x), covered(top, at.y));
            let count = (columns.len() * rows.len()) as u32;
            let old = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
            (old.map(|(x, y)| u32::from(grey(x, y).unwrap_or(255))).sum::<u32>() / count) as u8
        };
        let greys = Grid::from_fn(size, mean);
        let proportions = Point::new(size.width.into(), size.height.into());
        Some(Self { proportions: proportions * (1.0 / f64::from(PIXELS)), art: Art::Greys(greys) })
    }

    /// Its place when it is centred on `centre`, and its longer side is `side`.
    pub fn around(&self, centre: Point, side: f64) -> Bounds {
        Bounds::around(centre, self.proportions.x * side, self.proportions.y * side)
    }
}

/// The closed lines of `path`, with short straight lines for its curves.
fn straightened(path: &Path) -> Vec<Stroke> {
    let point = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let mut strokes: Vec<Stroke> = Vec::new();
    for segment in path.segments() {
        let controls = match segment {
            PathSegment::MoveTo(start) => {
                strokes.push(Stroke::new(point(start)));
                continue;
            }
            PathSegment::Close => continue,
            PathSegment::LineTo(end) => vec![end],
            PathSegment::QuadTo(a, end) => vec![a, end],
            PathSegment::CubicTo(a, b, end) => vec![a, b, end],
        };
        let stroke = strokes.last_mut().expect("a path starts with a move");
        let curve: Vec<Point> =
            [stroke.end()].into_iter().chain(controls.into_iter().map(point)).collect();
        for step in 1..=LINES_A_CURVE {
            stroke.line_to(along(curve.clone(), f64::from(step) / f64::from(LINES_A_CURVE)));
        }
    }
    strokes
}

/// The point at `share` of the way along a Bézier curve, by de Casteljau's algorithm.
fn along(mut points: Vec<Point>, share: f64) -> Point {
    while points.len() > 1 {
        points = points.windows(2).map(|pair| pair[0] + (pair[1] - pair[0]) * share).collect();
    }
    points[0]
}
