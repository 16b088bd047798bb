//! A maze for paper: black and grey, measured in millimetres, with arrows in and out.

use crate::xml::{number, Xml};
use crate::{palette, path_data, walls};
use grid_core::{Direction, Grid, Position, Sides};
use std::io::{self, Write};

/// The parts of an arrow, as shares of its length.
const HEAD_LENGTH: f64 = 0.5;
const HEAD_WIDTH: f64 = 0.56;
const SHAFT_WIDTH: f64 = 0.17;
const GAP_TO_DOOR: f64 = 0.2;

/// A maze to print, as large as fits in a given space.
///
/// It has no background, since a pen plotter would draw one as a frame across both doors. A room with
/// four walls counts as outside the maze, so only the outline of a shape is drawn.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Print<'a> {
    walls: &'a Grid<Sides>,
    title: &'a str,
    entrance: OuterDoor,
    exit: OuterDoor,
    route: Option<&'a [Position]>,
    /// The width and the height that it must fit in, in millimetres.
    space: (f64, f64),
}

#[derive(Clone, Copy, Debug)]
struct OuterDoor {
    room: Position,
    side: Direction,
}

impl OuterDoor {
    /// The side of `room` that is open to the outside, or `otherwise` if it has none.
    fn of(room: Position, walls: &Grid<Sides>, otherwise: Direction) -> Self {
        let doors = walls.get(room).map_or(Sides::NONE, |&walls| Sides::ALL.minus(walls));
        let outer = doors.iter().find(|&side| walls.size().step(room, side).is_none());
        Self { room, side: outer.unwrap_or(otherwise) }
    }

    /// The point that lies `distance` rooms outside the middle of the door.
    fn outside(self, distance: f64) -> (f64, f64) {
        path_data::towards(self.room, self.side, 0.5 + distance)
    }
}

impl<'a> Print<'a> {
    /// The puzzle, to fit in `space`: a width and a height in millimetres, each at least 10.
    /// `ends` are the rooms with the entrance and the exit.
    pub fn new(
        walls: &'a Grid<Sides>,
        title: &'a str,
        ends: [Position; 2],
        space: (f64, f64),
    ) -> Self {
        let entrance = OuterDoor::of(ends[0], walls, Direction::Up);
        let exit = OuterDoor::of(ends[1], walls, Direction::Down);
        Self { walls, title, entrance, exit, route: None, space }
    }

    /// Adds the answer: a grey band through `rooms`, much wider than a wall.
    pub fn route(self, rooms: &'a [Position]) -> Self {
        Self { route: Some(rooms), ..self }
    }

    /// The side of a room, in millimetres.
    pub fn room_size(&self) -> f64 {
        let (size, (side_margin, top_margin)) = (self.walls.size(), self.margins());
        let across = (self.space.0 - 2.0 * side_margin) / f64::from(size.width.max(1));
        let down = (self.space.1 - 2.0 * top_margin) / f64::from(size.height.max(1));
        across.min(down)
    }

    /// The width and the height of the picture, arrows included, in millimetres.
    pub fn extent(&self) -> (f64, f64) {
        let (size, room, (side_margin, top_margin)) =
            (self.walls.size(), self.room_size(), self.margins());
        (
            f64::from(size.width) * room + 2.0 * side_margin,
            f64::from(size.height) * room + 2.0 * top_margin,
        )
    }

    /// Writes the SVG document. As in a [`Picture`](crate::Picture), one unit is one room.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write(&self, output: impl Write) -> io::Result<()> {
        let (room, (width, height), margins) = (self.room_size(), self.extent(), self.margins());
        let view = [-margins.0, -margins.1, width, height].map(|millimetres| millimetres / room);
        let size = [width, height].map(|millimetres| format!("{}mm", number(millimetres)));
        let mut xml = Xml::start_picture(output, size, view, self.title)?;
        if let Some(rooms) = self.route {
            self.draw_route(&mut xml, rooms)?;
        }
        // Thinner lines break up on a cheap printer, and thicker ones only waste its ink.
        let wall = (room * 0.11).clamp(0.15, 1.2).min(room / 3.0);
        walls::draw(&mut xml, &without_outside(self.walls), wall / room)?;
        let (length, gap) = (self.arrow_length() / room, self.arrow_length() * GAP_TO_DOOR / room);
        let (near, far) = (gap, gap + length);
        draw_arrow(&mut xml, "entrance", self.entrance.outside(far), self.entrance.outside(near))?;
        draw_arrow(&mut xml, "exit", self.exit.outside(near), self.exit.outside(far))?;
        xml.finish()
    }

    /// In millimetres. It follows the space and not the rooms, to be seen beside the finest maze.
    fn arrow_length(&self) -> f64 {
        let shorter_side = self.space.0.min(self.space.1);
        (shorter_side / 22.0).clamp(3.5, 8.0).min(shorter_side / 5.0)
    }

    /// The millimetres at each side, and those above and below. They are the same on both sides of
    /// the maze, so that it stays centred.
    fn margins(&self) -> (f64, f64) {
        let margin = |horizontal: bool| {
            let has_arrow =
                [self.entrance, self.exit].iter().any(|end| end.side.is_horizontal() == horizontal);
            self.arrow_length() * if has_arrow { 1.0 + GAP_TO_DOOR } else { HEAD_WIDTH / 2.0 }
        };
        (margin(true), margin(false))
    }

    fn draw_route(&self, xml: &mut Xml<impl Write>, rooms: &[Position]) -> io::Result<()> {
        let style = [
            ("id", "route"),
            ("fill", "none"),
            ("stroke", palette::GREY),
            ("stroke-width", "0.46"),
            ("stroke-linejoin", "round"),
        ];
        let (from, to) = (self.entrance.outside(0.0), self.exit.outside(0.0));
        xml.path(&style, path_data::route_between(from, rooms, to))
    }
}

/// The walls, but for those that touch only rooms with four walls.
fn without_outside(walls: &Grid<Sides>) -> Grid<Sides> {
    let is_outside = |room: Position| walls.get(room).is_none_or(|&walls| walls == Sides::ALL);
    let mut kept = walls.clone();
    for room in walls.size().positions().filter(|&room| is_outside(room)) {
        let outline = Sides::ALL.iter().filter(|&side| !is_outside(room.moved(side, 1)));
        kept.set(room, outline.fold(Sides::NONE, Sides::with));
    }
    kept
}

/// Draws an arrow as one filled outline.
fn draw_arrow(
    xml: &mut Xml<impl Write>,
    id: &str,
    tail: (f64, f64),
    tip: (f64, f64),
) -> io::Result<()> {
    let (dx, dy) = (tip.0 - tail.0, tip.1 - tail.1);
    let (neck, shaft, head) = (1.0 - HEAD_LENGTH, SHAFT_WIDTH / 2.0, HEAD_WIDTH / 2.0);
    let one_side = [(0.0, shaft), (neck, shaft), (neck, head)];
    let other_side = one_side.iter().rev().map(|&(along, aside)| (along, -aside));
    let corners = one_side.into_iter().chain([(1.0, 0.0)]).chain(other_side);
    let corners: Vec<String> = corners
        .map(|(along, aside)| (tail.0 + along * dx - aside * dy, tail.1 + along * dy + aside * dx))
        .map(|(x, y)| format!("{} {}", number(x), number(y)))
        .collect();
    xml.path(&[("id", id), ("fill", palette::WALL)], format!("M{}z", corners.join("L")))
}
