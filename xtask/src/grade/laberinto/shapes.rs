//! The straight strokes and the dots of any SVG, grouped by how they are painted.

use roxmltree::{Document, Node};
use std::collections::BTreeMap;
use svgtypes::{Length, PointsParser, SimplePathSegment, SimplifyingPathParser};

pub(super) type Point = (f64, f64);

/// Shapes that look alike. One such group is likely the walls, and another the route.
#[derive(Default)]
pub(super) struct Group {
    pub strokes: Vec<[Point; 2]>,
    /// The centres of circles and rectangles.
    pub dots: Vec<Point>,
}

pub(super) fn collect(svg: &Document) -> Vec<Group> {
    let mut groups: BTreeMap<_, Group> = BTreeMap::new();
    for node in svg.descendants() {
        let inherited = |name| node.ancestors().find_map(|node| node.attribute(name));
        let paint = ["stroke", "fill", "style", "class", "transform"].map(inherited);
        let group = groups.entry(paint).or_default();
        group.strokes.extend(strokes(node).unwrap_or_default());
        group.dots.extend(dot(node));
    }
    groups.into_values().collect()
}

/// An absent coordinate is 0.
fn point(node: Node, x: &str, y: &str) -> Option<Point> {
    let number = |name| Some(node.attribute(name).unwrap_or("0").parse::<Length>().ok()?.number);
    number(x).zip(number(y))
}

fn dot(node: Node) -> Option<Point> {
    match node.tag_name().name() {
        "circle" | "ellipse" => point(node, "cx", "cy"),
        "rect" => {
            let ((x, y), (width, height)) =
                point(node, "x", "y").zip(point(node, "width", "height"))?;
            Some((x + width / 2.0, y + height / 2.0))
        }
        _ => None,
    }
}

fn strokes(node: Node) -> Option<Vec<[Point; 2]>> {
    match node.tag_name().name() {
        "line" => Some(vec![[point(node, "x1", "y1")?, point(node, "x2", "y2")?]]),
        "polyline" => {
            let points: Vec<Point> = PointsParser::from(node.attribute("points")?).collect();
            Some(points.windows(2).map(|pair| [pair[0], pair[1]]).collect())
        }
        "path" => path_strokes(node.attribute("d")?),
        _ => None,
    }
}

/// The strokes of a path, unless it has a curve or a closed shape.
fn path_strokes(data: &str) -> Option<Vec<[Point; 2]>> {
    let (mut pen, mut strokes) = ((0.0, 0.0), Vec::new());
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => pen = (x, y),
            SimplePathSegment::LineTo { x, y } => {
                strokes.push([std::mem::replace(&mut pen, (x, y)), (x, y)])
            }
            _ => return None,
        }
    }
    Some(strokes)
}
