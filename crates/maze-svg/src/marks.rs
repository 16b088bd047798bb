//! The routes and the two ends, which are drawn over the rooms.

use crate::decimal::number;
use crate::end_mark::EndMark;
use crate::paint::{Paint, PenTip};
use crate::plane::Point;
use crate::xml::Xml;
use crate::{palette, path_data};
use grid_core::Position;
use std::io::{self, Write};

/// How the marks look. Their sizes are shares of a corridor's width.
#[derive(Clone, Copy)]
pub struct Marks {
    pub route_colour: &'static str,
    pub other_route_colour: &'static str,
    route_width: f64,
    end_radius: f64,
}

impl Marks {
    pub const PLAIN: Self = Self {
        route_colour: palette::ROUTE,
        other_route_colour: palette::OTHER_ROUTE,
        route_width: 2.0 / 7.0,
        end_radius: 0.36,
    };

    /// Smaller ends leave a room's shade, and the number in its corner, in sight.
    pub const BESIDE_NUMBERS: Self = Self { end_radius: 0.25, ..Self::PLAIN };

    /// Pale routes and large ends can have a number written on them.
    pub const UNDER_NUMBERS: Self = Self {
        route_colour: palette::PALE_ROUTE,
        other_route_colour: palette::PALE_OTHER_ROUTE,
        route_width: 0.44,
        end_radius: 0.52,
    };

    /// Draws a dashed route. It goes under the first, so that it shows only where the two part.
    pub fn draw_other_route(
        self,
        xml: &mut Xml<impl Write>,
        rooms: &[Position],
        corridor: f64,
    ) -> io::Result<()> {
        xml.path(
            &[
                ("id", "other-route"),
                ("fill", "none"),
                ("stroke", self.other_route_colour),
                ("stroke-width", &number(corridor * 0.2)),
                ("stroke-dasharray", "0.3 0.2"),
            ],
            path_data::route(rooms),
        )
    }

    pub fn draw_route(
        self,
        xml: &mut Xml<impl Write>,
        rooms: &[Position],
        corridor: f64,
    ) -> io::Result<()> {
        let line = Paint::Line { width: corridor * self.route_width, tip: PenTip::Round };
        xml.paint("route", self.route_colour, line, path_data::route(rooms))
    }

    pub fn draw_ends(
        self,
        xml: &mut Xml<impl Write>,
        (entrance, exit): (Position, Position),
        corridor: f64,
    ) -> io::Result<()> {
        let radius = corridor * self.end_radius;
        let disc = EndMark::Disc { centre: Point::centre_of(entrance), radius };
        disc.draw(xml, "entrance", palette::ENTRANCE)?;
        // A square of this side looks as large as the disc.
        let square = EndMark::Square { centre: Point::centre_of(exit), side: radius * 1.8 };
        square.draw(xml, "exit", palette::EXIT)
    }
}
