//! The marks that show the two ends of a maze.

use crate::decimal::number;
use crate::paint::Paint;
use crate::plane::{Bounds, Point};
use crate::stroke::Stroke;
use crate::xml::Xml;
use std::f64::consts::TAU;
use std::io::{self, Write};

/// The parts of an arrow, as shares of its length.
const HEAD_LENGTH: f64 = 0.5;
const HEAD_WIDTH: f64 = 0.56;
const SHAFT_WIDTH: f64 = 0.17;

/// The shape and the place of a mark, in rooms.
#[derive(Clone, Copy)]
pub enum EndMark {
    /// The entrance, in its room.
    Disc { centre: Point, radius: f64 },
    /// The exit on a screen, where its colour tells it from the entrance too.
    Square { centre: Point, side: f64 },
    /// The exit on paper.
    Star { centre: Point, radius: f64 },
    /// Either end on paper, outside its door.
    Arrow { tail: Point, to_tip: Point },
}

impl EndMark {
    /// The width of an arrow, as a share of its length.
    pub const ARROW_WIDTH: f64 = HEAD_WIDTH;

    /// The closed line round it.
    pub fn outline(self) -> Stroke {
        match self {
            Self::Disc { centre, radius } => around(centre, &[radius; 48]),
            Self::Square { centre, side } => Stroke::rectangle(Bounds::around(centre, side, side)),
            Self::Star { centre, radius } => {
                around(centre, [[radius, radius / 2.0]; 5].as_flattened())
            }
            Self::Arrow { tail, to_tip } => arrow(tail, to_tip),
        }
    }

    /// Draws it as one element.
    pub fn draw(self, xml: &mut Xml<impl Write>, id: &str, colour: &str) -> io::Result<()> {
        match self {
            Self::Disc { centre, radius } => {
                let [x, y, radius] = [centre.x, centre.y, radius].map(number);
                let place = [("id", id), ("cx", &x), ("cy", &y), ("r", &radius), ("fill", colour)];
                xml.shape("circle", &place)
            }
            Self::Square { centre, side } => {
                let [x, y, side] = [centre.x - side / 2.0, centre.y - side / 2.0, side].map(number);
                let place = [("id", id), ("x", &x), ("y", &y), ("width", &side), ("height", &side)];
                xml.shape("rect", &[&place[..], &[("fill", colour)]].concat())
            }
            _ => xml.strokes(id, colour, Paint::Fill, &[self.outline()]),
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
