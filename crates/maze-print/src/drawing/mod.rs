//! A figure on paper: its scale, its marks, and the width and the colour of each line.
//!
//! A [`Drawing`] is a list of [`Layer`]s, which `svg` turns into text. A PNG and a page of a PDF are
//! both made from that SVG, so every format and every grid is drawn by the same code.

mod marks;
mod png;
mod svg;

use crate::figure::{EndPlace, Figure};
use crate::plane::{Bounds, Point, Stroke};
use crate::puzzle::Puzzle;

/// Thinner walls break up on a cheap printer, and thicker ones only waste its ink. In millimetres.
const THINNEST_WALL: f64 = 0.15;
const THICKEST_WALL: f64 = 1.2;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// How large a drawing is, in millimetres.
#[derive(Clone, Copy)]
pub enum Scale {
    /// As large as fits in this width and height, each at least 10.
    Within((f64, f64)),
    /// With rooms of exactly this size.
    Room(f64),
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The width of a wall in millimetres, in place of one that suits the rooms.
    pub wall: Option<f64>,
    pub wall_colour: Colour,
    pub route_colour: Colour,
    pub with_route: bool,
    /// Whether the two ends get their arrows or marks.
    pub with_marks: bool,
}

impl Style {
    pub const PUZZLE: Self = Self {
        wall: None,
        wall_colour: [0; 3],
        route_colour: [0x99; 3],
        with_route: false,
        with_marks: true,
    };
}

/// Strokes that are painted alike. All its lengths are in rooms.
pub struct Layer {
    pub name: &'static str,
    pub strokes: Vec<Stroke>,
    pub colour: Colour,
    pub paint: Paint,
}

pub enum Paint {
    Fill,
    Line { width: f64, tip: PenTip },
}

/// How a line ends and turns.
pub enum PenTip {
    Square,
    Round,
    /// It is cut off at its ends, and round where it turns.
    Flat,
}

/// It has no background, since a pen plotter would draw one as a frame across both doors.
pub struct Drawing<'a> {
    pub figure: Figure<'a>,
    /// The size of a room, in millimetres, as are the next two.
    pub room: f64,
    arrow_length: f64,
    /// The space at each side, and that above and below. The maze stays centred.
    margins: Point,
    style: Style,
}

impl<'a> Drawing<'a> {
    pub fn new(puzzle: &'a Puzzle, scale: Scale, style: Style) -> Self {
        let figure = Figure::of(puzzle);
        let (width, height) = (figure.bounds.width(), figure.bounds.height());
        // An arrow follows the space and not the rooms, to be seen beside the finest maze.
        let span = match scale {
            Scale::Within(space) => space.0.min(space.1),
            Scale::Room(room) => room * width.max(height),
        };
        let arrow_length = (span / 22.0).clamp(3.5, 8.0).min(span / 5.0);
        let margin = |is_horizontal: bool| {
            let for_mark = |end| match end {
                EndPlace::Door { outwards, .. } if style.with_marks => {
                    arrow_length * marks::arrow_reach(outwards.is_horizontal() == is_horizontal)
                }
                _ => 0.0,
            };
            let half_wall = style.wall.unwrap_or(THICKEST_WALL) / 2.0;
            figure.ends.map(for_mark).into_iter().fold(half_wall, f64::max)
        };
        let margins = Point::new(margin(true), margin(false));
        let room = match scale {
            Scale::Within(space) => {
                ((space.0 - 2.0 * margins.x) / width).min((space.1 - 2.0 * margins.y) / height)
            }
            Scale::Room(room) => room,
        };
        Self { figure, room, arrow_length, margins, style }
    }

    /// The rectangle that the drawing takes, in rooms.
    pub fn view(&self) -> Bounds {
        let (bounds, margins) = (self.figure.bounds, self.margins * (1.0 / self.room));
        Bounds { least: bounds.least - margins, most: bounds.most + margins }
    }

    /// Its width and its height, in millimetres.
    pub fn extent(&self) -> (f64, f64) {
        (self.view().width() * self.room, self.view().height() * self.room)
    }

    /// The widest wall that leaves a way through every door, in millimetres.
    pub fn widest_wall(&self) -> f64 {
        0.75 * self.figure.narrowest_gap() * self.room
    }

    /// What to paint, from the bottom up.
    pub fn layers(&self) -> Vec<Layer> {
        let Style { wall_colour, route_colour, .. } = self.style;
        let (gap, wall) = (self.figure.narrowest_gap(), self.wall() / self.room);
        let filled =
            |name, strokes| Layer { name, strokes, colour: wall_colour, paint: Paint::Fill };
        let mut layers = Vec::new();
        if self.style.with_route {
            // A band much wider than a wall, with white beside it in the narrowest door.
            let paint = Paint::Line { width: (0.58 * gap).min(0.46), tip: PenTip::Flat };
            let strokes = vec![self.figure.route()];
            layers.push(Layer { name: "route", strokes, colour: route_colour, paint });
        }
        layers.push(filled("solid", self.figure.solid_rooms()));
        let tip = if self.figure.is_square() { PenTip::Square } else { PenTip::Round };
        let (strokes, paint) = (self.figure.walls(), Paint::Line { width: wall, tip });
        layers.push(Layer { name: "walls", strokes, colour: wall_colour, paint });
        if self.style.with_marks {
            let ([entrance, exit], arrow) = (self.figure.ends, self.arrow_length / self.room);
            layers.push(filled("entrance", vec![marks::entrance(entrance, arrow, wall)]));
            layers.push(filled("exit", vec![marks::exit(exit, arrow, wall)]));
        }
        layers.retain(|layer| !layer.strokes.is_empty());
        layers
    }

    /// The width of a wall, in millimetres.
    fn wall(&self) -> f64 {
        let breadth = self.room * (1.0 + self.figure.narrowest_gap()) / 2.0;
        let suitable = (0.11 * breadth).clamp(THINNEST_WALL, THICKEST_WALL).min(breadth / 3.0);
        self.style.wall.unwrap_or(suitable)
    }
}
