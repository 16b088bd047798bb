//! An SVG as a plotter follows it.

use crate::Folder;
use resvg::tiny_skia::{PathSegment, Point};
use resvg::usvg::{Node, Options, Tree};
use std::collections::HashMap;

/// The two ends of each stroke of the walls, in rooms, then a room and a wall in millimetres.
fn walls(options: &str) -> (Vec<[Point; 2]>, [f32; 2]) {
    let folder = Folder::new();
    folder.make(&format!("-o a.svg --seed 1 {options}"));
    let tree = Tree::from_data(&folder.read("a.svg"), &Options::default()).unwrap();
    let Some(Node::Path(path)) = tree.node_by_id("walls") else { panic!("no walls") };
    let mut strokes = Vec::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => strokes.push([to; 2]),
            PathSegment::LineTo(to) | PathSegment::CubicTo(_, _, to) => {
                strokes.last_mut().unwrap()[1] = to;
            }
            other => panic!("{other:?}"),
        }
    }
    let room = path.abs_transform().sx * 25.4 / 96.0;
    (strokes, [room, room * path.stroke().unwrap().width().get()])
}

#[test]
fn rooms_and_walls_have_the_sizes_asked_for() {
    for (options, expected) in [
        ("--room 8mm --wall 1mm", [8.0, 1.0]),
        ("--grid round --room 0.5in --wall 0.3cm --no-arrows", [12.7, 3.0]),
    ] {
        let (_, [room, wall]) = walls(options);
        assert!((room - expected[0]).abs() < 0.001 && (wall - expected[1]).abs() < 0.001);
    }
}

/// Two strokes that end at one point could have been one. If none do, each end is at a corner with
/// an odd number of walls, where any drawing must have one.
#[test]
fn strokes_are_the_fewest_and_the_pen_travels_little() {
    for grid in ["square --size 20x20", "hex", "triangle", "round", "hex --shape heart"] {
        let (strokes, _) = walls(&format!("--grid {grid}"));
        let mut ends = HashMap::new();
        for end in strokes.as_flattened() {
            *ends.entry([end.x, end.y].map(|place| (place * 20.0).round() as i32)).or_insert(0) +=
                1;
        }
        assert!(ends.values().all(|&count| count == 1), "{grid}");
        let travel: f32 = strokes.windows(2).map(|pair| pair[0][1].distance(pair[1][0])).sum();
        assert!(travel < 2.5 * strokes.len() as f32, "{grid}: {travel} for {}", strokes.len());
    }
}
