//! A picture as a flat list of marks. usvg resolves the styles, the units and each `use`.

use super::{known, markup};
use std::collections::{HashMap, HashSet};
use tiny_skia::{FillRule, Path, PathSegment, Point, Rect, Stroke, Transform};
use usvg::{Group, ImageHrefResolver, Node, Paint};

/// A mark that is at least this opaque hides what is under it.
const OPAQUE: f32 = 0.5;
/// A shape may reach out of its viewport by this share of it, and still look the same.
const CLIP_TOLERANCE: f32 = 0.01;

/// A way of painting: a colour, for a stroke its width and dashes, and for a dot or an outlined box
/// its size. What one pen paints is taken to mean one thing. Pen 0 is the blank page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pen(pub u32);

/// Each of `pens` once. A spot of a picture has few, so a list is quicker than a set.
pub fn distinct(pens: impl Iterator<Item = Pen>) -> Vec<Pen> {
    let mut distinct = Vec::new();
    for pen in pens {
        if !distinct.contains(&pen) {
            distinct.push(pen);
        }
    }
    distinct
}

/// The fill or the stroke of one shape.
pub struct Mark {
    pub pen: Pen,
    pub is_opaque: bool,
    pub brush: Brush,
    pub path: Path,
    /// From the path's coordinates to the picture's.
    pub transform: Transform,
    /// The connected parts of the path, in the picture's coordinates.
    pub pieces: Vec<Piece>,
}

#[derive(Debug)]
pub enum Brush {
    Fill(FillRule),
    Stroke(Stroke),
}

#[derive(Clone)]
pub struct Piece {
    /// The ends of its lines and curves, in order.
    pub corners: Vec<Point>,
    pub bounds: Rect,
}

pub struct Drawing {
    /// The marks, from the bottom up.
    pub marks: Vec<Mark>,
    /// A viewer shows only the marks between the origin and this corner.
    pub page: usvg::Size,
    /// Something in the picture that may not be painted as a browser paints it.
    pub unknown: Option<String>,
    pub text_could_show_route: bool,
    pens: HashMap<String, Pen>,
}

impl Drawing {
    /// The drawing in `svg`, which shows a maze of so many `rooms`, or why there is none.
    pub fn new(svg: &[u8], rooms: usize) -> Result<Self, String> {
        let text = markup::decode(svg)?;
        let document = markup::parse_leniently(&text)?;
        let mended = markup::with_right_namespace(&text, &document);
        let document = mended.as_deref().map_or(Ok(document), markup::parse_leniently)?;
        // A picture must not make the grader open a file.
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        };
        let options = usvg::Options { image_href_resolver, ..usvg::Options::default() };
        let tree = usvg::Tree::from_xmltree(&document, &options)
            .map_err(|error| format!("the picture cannot be read: {error}"))?;
        let mut drawing = Self {
            marks: Vec::new(),
            page: tree.size(),
            unknown: known::first_unknown(&document, &text),
            text_could_show_route: markup::text_could_show_route(&document, rooms),
            pens: HashMap::new(),
        };
        drawing.add_group(tree.root(), Transform::identity(), 1.0);
        drawing.drop_repeats();
        Ok(drawing)
    }

    /// Keeps only the last of the marks that are exactly alike, since it covers the others.
    fn drop_repeats(&mut self) {
        let mut seen = HashSet::new();
        self.marks.reverse();
        self.marks.retain(|Mark { pen, brush, path, transform, .. }| {
            seen.insert(format!("{pen:?} {brush:?} {path:?} {transform:?}"))
        });
        self.marks.reverse();
    }

    /// usvg limits how deep groups nest, and so how deep this recurses.
    fn add_group(&mut self, group: &Group, transform: Transform, opacity: f32) {
        let transform = transform.pre_concat(group.transform());
        let opacity = opacity * group.opacity().get();
        if is_clipped(group) {
            self.unknown.get_or_insert_with(|| "shapes cut off by a marker, symbol or svg".into());
        }
        for node in group.children() {
            match node {
                Node::Group(inner) => self.add_group(inner, transform, opacity),
                Node::Path(shape) if shape.is_visible() => {
                    self.add_shape(shape, transform, opacity)
                }
                _ => {}
            }
        }
    }

    fn add_shape(&mut self, shape: &usvg::Path, transform: Transform, opacity: f32) {
        let pieces = pieces(shape.data(), transform);
        let size = size_as_a_sign(&pieces).map_or(String::new(), |size| format!("{size:.1e}"));
        let mut add = |paint: &Paint, own_opacity: f32, style: String, brush| {
            let opacity = opacity * own_opacity;
            if opacity > 0.0 {
                let next = Pen(self.pens.len() as u32 + 1);
                let name = format!("{:?} {opacity:.2} {style}", colour(paint));
                let pen = *self.pens.entry(name).or_insert(next);
                let (path, pieces) = (shape.data().clone(), pieces.clone());
                let is_opaque = opacity >= OPAQUE;
                self.marks.push(Mark { pen, is_opaque, brush, path, transform, pieces });
            }
        };
        // A bare line is filled by default too, but nothing shows.
        let has_area = |piece: &Piece| piece.corners.len() > 2 && piece.thickness() > 0.0;
        if let Some(fill) = shape.fill().filter(|_| pieces.iter().any(has_area)) {
            let rule = match fill.rule() {
                usvg::FillRule::NonZero => FillRule::Winding,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            };
            // Filled boxes of many sizes often make up one floor, so only a dot's size counts.
            let is_round =
                shape.data().segments().any(|part| matches!(part, PathSegment::CubicTo(..)));
            let style = format!("fill {}", if is_round { &size } else { "" });
            add(fill.paint(), fill.opacity().get(), style, Brush::Fill(rule));
        }
        if let Some(stroke) = shape.stroke() {
            let width = stroke.width().get() * scale(transform);
            let style = format!("{width:.2e} {size} {}", stroke.dasharray().is_some());
            let mut brush = stroke.to_tiny_skia();
            // Short dashes still make a line. Long gaps are a way to leave out sides of a shape.
            let longest_gap = stroke.dasharray().into_iter().flatten().skip(1).step_by(2);
            let length = shape.data().bounds().width().max(shape.data().bounds().height());
            if longest_gap.fold(0.0, |longest: f32, &gap| longest.max(gap)) < 0.9 * length {
                brush.dash = None;
            }
            add(stroke.paint(), stroke.opacity().get(), style, Brush::Stroke(brush));
        }
    }
}

/// Whether a viewer hides a part of `group`. Here all of it is painted.
fn is_clipped(group: &Group) -> bool {
    // usvg makes a viewport into a clip path of one rectangle.
    group.clip_path().and_then(|clip| clip.root().children().first()).is_some_and(|viewport| {
        let (window, content) = (viewport.bounding_box(), group.bounding_box());
        let (x, y) = (window.width() * CLIP_TOLERANCE, window.height() * CLIP_TOLERANCE);
        content.left() < window.left() - x
            || content.top() < window.top() - y
            || content.right() > window.right() + x
            || content.bottom() > window.bottom() + y
    })
}

impl Mark {
    pub fn is_fill(&self) -> bool {
        matches!(self.brush, Brush::Fill(_))
    }
}

impl Piece {
    pub fn is_closed(&self) -> bool {
        self.corners.first() == self.corners.last()
    }

    /// The shorter side of its bounds.
    pub fn thickness(&self) -> f32 {
        self.bounds.width().min(self.bounds.height())
    }
}

/// The width of a shape that is closed and about as high as it is wide, as a sign in a room is.
fn size_as_a_sign(pieces: &[Piece]) -> Option<f32> {
    let [piece] = pieces else { return None };
    let is_squat = piece.thickness() > 0.8 * piece.bounds.width().max(piece.bounds.height());
    (piece.is_closed() && is_squat).then_some(piece.bounds.width())
}

/// How many times longer `transform` makes a line, on average.
pub fn scale(transform: Transform) -> f32 {
    (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt()
}

/// A gradient counts as its first colour.
fn colour(paint: &Paint) -> Option<usvg::Color> {
    match paint {
        Paint::Color(colour) => Some(*colour),
        Paint::LinearGradient(gradient) => gradient.stops().first().map(usvg::Stop::color),
        Paint::RadialGradient(gradient) => gradient.stops().first().map(usvg::Stop::color),
        Paint::Pattern(_) => None,
    }
}

fn pieces(path: &Path, transform: Transform) -> Vec<Piece> {
    let mut outlines: Vec<Vec<Point>> = Vec::new();
    for segment in path.segments() {
        match (segment, outlines.last_mut()) {
            (PathSegment::MoveTo(start), _) => outlines.push(vec![start]),
            (
                PathSegment::LineTo(end)
                | PathSegment::QuadTo(_, end)
                | PathSegment::CubicTo(_, _, end),
                Some(corners),
            ) => corners.push(end),
            (PathSegment::Close, Some(corners)) => corners.push(corners[0]),
            (_, None) => {}
        }
    }
    let piece = |mut corners: Vec<Point>| {
        transform.map_points(&mut corners);
        Some(Piece { bounds: Rect::from_points(&corners)?, corners })
    };
    outlines.into_iter().filter_map(piece).collect()
}
