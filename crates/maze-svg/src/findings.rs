//! What is wrong with a maze, marked on its picture.

use crate::decimal::number;
use crate::legend::Line;
use crate::plane::Point;
use crate::xml::Xml;
use crate::{palette, path_data};
use grid_core::{Direction, Grid, Position, Size};
use std::io::{self, Write};

/// The places to mark in a broken maze. Each list that is not empty gets a line in the legend.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The rooms that can be reached from the entrance.
    pub reached: Vec<Position>,
    /// The rooms of which nothing is known.
    pub missing: Vec<Position>,
    /// Each wall that a room has and its neighbour lacks, as that room and its side.
    pub one_sided_walls: Vec<(Position, Direction)>,
    /// The outer doors of a maze that has too few or too many, each as its room and its side.
    pub wrong_doors: Vec<(Position, Direction)>,
}

impl Findings {
    pub(crate) fn legend(&self) -> impl Iterator<Item = Line<'_>> {
        let swatch = |colour, caption| Line::Swatch { colour, caption };
        let wall = Line::Stroke {
            colour: palette::ONE_SIDED_WALL,
            dashes: None,
            caption: "One-sided wall, inside the room that has it",
        };
        let door = Line::Ring {
            colour: palette::WRONG_DOOR,
            caption: "Outer door: exactly 2 rooms must have one",
        };
        let lines = [
            (self.reached.len(), swatch(palette::REACHED, "Reached from the entrance")),
            (self.missing.len(), swatch(palette::MISSING, "Missing room")),
            (self.one_sided_walls.len(), wall),
            (self.wrong_doors.len(), door),
        ];
        lines.into_iter().filter(|(places, _)| *places > 0).map(|(_, line)| line)
    }

    /// Fills the rooms, which go under the walls.
    pub(crate) fn draw_rooms(&self, xml: &mut Xml<impl Write>, size: Size) -> io::Result<()> {
        for (id, colour, rooms) in [
            ("reached", palette::REACHED, &self.reached),
            ("missing", palette::MISSING, &self.missing),
        ] {
            let mut listed = Grid::filled(size, false);
            rooms.iter().for_each(|&room| listed.set(room, true));
            if let Some(squares) = path_data::rooms_where(&listed, |listed| listed) {
                xml.path(&[("id", id), ("fill", colour)], squares)?;
            }
        }
        Ok(())
    }

    /// Draws a bar along each one-sided wall, and a ring around each wrong door.
    pub(crate) fn draw_marks(&self, xml: &mut Xml<impl Write>) -> io::Result<()> {
        if !self.one_sided_walls.is_empty() {
            let bars = self.one_sided_walls.iter().map(|&(room, side)| {
                let Point { x, y } = Point::centre_of(room) + Point::step(side) * 0.36;
                if side.is_horizontal() {
                    format!("M{} {}v0.8", number(x), number(y - 0.4))
                } else {
                    format!("M{} {}h0.8", number(x - 0.4), number(y))
                }
            });
            let style = [
                ("id", "one-sided-walls"),
                ("fill", "none"),
                ("stroke", palette::ONE_SIDED_WALL),
                ("stroke-width", "0.2"),
            ];
            xml.path(&style, bars.collect())?;
        }
        for &(room, side) in &self.wrong_doors {
            let Point { x, y } = Point::centre_of(room) + Point::step(side) * 0.5;
            let place = [("cx", number(x)), ("cy", number(y))];
            let mut ring = vec![("class", "wrong-door"), ("r", "0.3"), ("fill", "none")];
            ring.extend([("stroke", palette::WRONG_DOOR), ("stroke-width", "0.14")]);
            ring.extend(place.iter().map(|(name, value)| (*name, value.as_str())));
            xml.shape("circle", &ring)?;
        }
        Ok(())
    }
}
