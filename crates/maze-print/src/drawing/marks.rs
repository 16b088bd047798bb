//! The outlines that show the two ends. At a door it is an arrow. Inside the maze, the entrance is
//! a disc and the exit a star.

use crate::figure::EndPlace;
use crate::plane::{Point, Stroke};
use std::f64::consts::TAU;

/// The parts of an arrow, as shares of its length.
const HEAD_LENGTH: f64 = 0.5;
const HEAD_WIDTH: f64 = 0.56;
const SHAFT_WIDTH: f64 = 0.17;
const GAP_TO_DOOR: f64 = 0.2;

/// How far an arrow of length 1 may reach past the maze, along its own line or else across it.
pub fn arrow_reach(is_along: bool) -> f64 {
    if is_along {
        GAP_TO_DOOR + 1.0
    } else {
        HEAD_WIDTH / 2.0
    }
}

/// `arrow_length` and the width of a `wall` are in rooms.
pub fn entrance(end: EndPlace, arrow_length: f64, wall: f64) -> Stroke {
    match end {
        EndPlace::Door { point, outwards } => {
            let out = Point::step(outwards) * arrow_length;
            arrow(point + out * (GAP_TO_DOOR + 1.0), out * -1.0)
        }
        EndPlace::Room { centre, radius } => around(centre, &[0.7 * (radius - wall / 2.0); 48]),
    }
}

pub fn exit(end: EndPlace, arrow_length: f64, wall: f64) -> Stroke {
    match end {
        EndPlace::Door { point, outwards } => {
            let out = Point::step(outwards) * arrow_length;
            arrow(point + out * GAP_TO_DOOR, out)
        }
        EndPlace::Room { centre, radius } => {
            let tip = 0.92 * (radius - wall / 2.0);
            around(centre, [[tip, tip / 2.0]; 5].as_flattened())
        }
    }
}

fn arrow(tail: Point, to_tip: Point) -> Stroke {
    let (neck, shaft, head) = (1.0 - HEAD_LENGTH, SHAFT_WIDTH / 2.0, HEAD_WIDTH / 2.0);
    let one_side = [(0.0, shaft), (neck, shaft), (neck, head)];
    let other_side = one_side.iter().rev().map(|&(along, aside)| (along, -aside));
    let corners = one_side.into_iter().chain([(1.0, 0.0)]).chain(other_side);
    let across = to_tip.turned();
    let corners = corners.map(|(along, aside)| tail + to_tip * along + across * aside);
    Stroke::polygon(&corners.collect::<Vec<_>>())
}

/// The polygon whose corners lie at even angles and at `radii` from `centre`, the first on top.
fn around(centre: Point, radii: &[f64]) -> Stroke {
    let corners = radii.iter().enumerate().map(|(number, &radius)| {
        let (sin, cos) = (TAU * number as f64 / radii.len() as f64).sin_cos();
        centre + Point::new(sin, -cos) * radius
    });
    Stroke::polygon(&corners.collect::<Vec<_>>())
}
