//! Each room's least cost from the entrance, as a heat map with numbers where they fit.

use crate::decimal::number;
use crate::palette::{self, MAX_SCORE};
use crate::xml::Xml;
use crate::{path_data, shading};
use grid_core::{Grid, Position};
use std::io::{self, Write};

/// The smallest legible font, in pixels.
const LEGIBLE_FONT: f64 = 8.0;
/// The largest font, and the most that a number may span, as shares of a corridor.
const LARGEST_FONT: f64 = 0.4;
const WIDEST_NUMBER: f64 = 0.9;
/// The width and the height of a digit in the widest usual fonts, as shares of the font's size.
const DIGIT_WIDTH: f64 = 0.64;
const DIGIT_HEIGHT: f64 = 0.72;

/// The costs of a maze's rooms. A room that cannot be reached has none.
#[derive(Clone, Copy, Debug)]
pub struct Heat<'a> {
    costs: &'a Grid<Option<u32>>,
    pub highest: u32,
}

impl<'a> Heat<'a> {
    pub fn new(costs: &'a Grid<Option<u32>>) -> Self {
        Self { costs, highest: costs.cells().iter().flatten().copied().max().unwrap_or(0) }
    }

    pub(crate) fn has_unreached_rooms(self) -> bool {
        self.costs.cells().contains(&None)
    }

    /// Fills each room with a shade that is darker the more it costs, or grey if it has no cost.
    pub(crate) fn draw_shades(self, xml: &mut Xml<impl Write>) -> io::Result<()> {
        let band = |cost: u32| {
            (u64::from(cost) * (u64::from(MAX_SCORE) + 1) / (u64::from(self.highest) + 1)) as u8
        };
        shading::draw_shades(xml, "costs", self.costs, |cost| cost.map(band))?;
        match path_data::rooms_where(self.costs, |cost| cost.is_none()) {
            Some(rooms) => xml.path(&[("id", "unreached"), ("fill", palette::MISSING)], rooms),
            None => Ok(()),
        }
    }

    /// The size of the font, in rooms, at which every cost fits its room, if that is legible.
    pub(crate) fn font_size(self, cell_size: f64, corridor: f64) -> Option<f64> {
        let digits = self.highest.to_string().len() as f64;
        let size = corridor * LARGEST_FONT.min(WIDEST_NUMBER / (digits * DIGIT_WIDTH));
        (size * cell_size >= LEGIBLE_FONT).then_some(size)
    }

    /// Writes each cost in the middle of its room. Those of the `ends` lie on their marks.
    pub(crate) fn draw_numbers(
        self,
        xml: &mut Xml<impl Write>,
        font_size: f64,
        ends: Option<(Position, Position)>,
    ) -> io::Result<()> {
        shading::open_numbers(xml, "cost-numbers", font_size)?;
        for (room, cost) in self.costs.size().positions().zip(self.costs.cells()) {
            let Some(cost) = cost else { continue };
            let x = number((f64::from(room.x) + 0.5) * 100.0);
            let y = number((f64::from(room.y) + 0.5 + font_size * DIGIT_HEIGHT / 2.0) * 100.0);
            let mut style = vec![("x", &*x), ("y", &y), ("text-anchor", "middle")];
            if ends.is_some_and(|(entrance, exit)| room == entrance || room == exit) {
                style.push(("fill", palette::BACKGROUND));
            }
            xml.text("text", &style, &cost.to_string())?;
        }
        xml.close("g")
    }
}
