//! A shape in pixels, and the rooms that it covers.

use super::overlay::{pitch, Overlay};
use super::pieces::{self, Cells, Largest};
use super::{ready_for_maze, Shape};
use crate::tiling::AnyTiling;
use laberinto::{Grid, Position, Size};
use maze_svg::plane::Point;

/// A square room is judged by this many points across, and as many down.
const SAMPLES: u16 = 7;

/// A tip of a few rooms may break off any shape. A loss above this share is worth a word.
const NOTABLE_LOSS: f64 = 0.03;

/// The largest piece of a picture, cropped.
pub struct Silhouette(Largest);

impl Silhouette {
    /// The largest piece of the `true` pixels, unless there is none.
    pub(super) fn of(pixels: &Grid<bool>) -> Option<Self> {
        let largest = pieces::largest(pixels, Cells::Pixels)?;
        Some(Self(Largest { cells: pieces::cropped(&largest.cells)?, ..largest }))
    }

    /// The number of its pixels.
    pub fn area(&self) -> usize {
        self.0.cells.cells().iter().filter(|&&is_inside| is_inside).count()
    }

    /// The share of the figure that lay in its other pieces.
    pub fn share_left_out(&self) -> f64 {
        self.0.share_left_out
    }

    /// Whether a notable part breaks off at the size `bounds`, where a neck is thinner than a room.
    pub fn falls_apart(&self, tiling: &AnyTiling, bounds: Size) -> bool {
        self.largest_piece(tiling, bounds).is_some_and(|piece| piece.share_left_out > NOTABLE_LOSS)
    }

    fn largest_piece(&self, tiling: &AnyTiling, bounds: Size) -> Option<Largest> {
        let covered = if tiling.is_square() {
            self.covered_squares(bounds)
        } else {
            self.overlay(tiling, bounds).covered_rooms(&self.0.cells, bounds)
        };
        pieces::largest(&covered, Cells::Rooms(tiling.geometry()))
    }

    /// The shape as large as fits in `bounds`. Hexagons and triangles are symmetric only about the
    /// middle of a column, so it is centred on an odd number of columns.
    fn overlay<'a>(&self, tiling: &'a AnyTiling, bounds: Size) -> Overlay<'a> {
        let (pitch, pixels) = (pitch(tiling.geometry()), self.0.cells.size());
        let width = f64::from(bounds.width - (1 - bounds.width % 2)) * pitch.x;
        let height = f64::from(bounds.height) * pitch.y;
        let pixel = (width / f64::from(pixels.width)).min(height / f64::from(pixels.height));
        let offset = Point::new((width - pixel * f64::from(pixels.width)) / 2.0, 0.0);
        Overlay { tiling, pixel, offset }
    }

    /// For each square, whether the shape covers most of it. The shape is stretched to a whole
    /// number of rooms each way, and seeds depend on that.
    fn covered_squares(&self, bounds: Size) -> Grid<bool> {
        let pixels = &self.0.cells;
        let size = fit(pixels.size(), bounds);
        // The pixel under point number `sample` of `room`, along a side.
        let pixel = |room: u16, sample: u16, rooms: u16, pixels: u16| {
            let point = u64::from(room) * u64::from(SAMPLES) + u64::from(sample);
            ((2 * point + 1) * u64::from(pixels) / (2 * u64::from(rooms) * u64::from(SAMPLES)))
                as u16
        };
        let is_covered = |room: Position| {
            let is_dark = |sample: &Position| {
                let x = pixel(room.x, sample.x, size.width, pixels.size().width);
                let y = pixel(room.y, sample.y, size.height, pixels.size().height);
                pixels.get(Position::new(x, y)) == Some(&true)
            };
            let samples = Size::new(SAMPLES, SAMPLES);
            2 * samples.positions().filter(is_dark).count() > samples.area()
        };
        Grid::from_fn(size, is_covered)
    }
}

impl Shape for Silhouette {
    fn rooms(&self, tiling: &AnyTiling, bounds: Size) -> Option<Grid<bool>> {
        ready_for_maze(tiling, self.largest_piece(tiling, bounds)?.cells)
    }
}

/// The largest size within `bounds` that has the proportions of `size`, to the nearest room.
fn fit(size: Size, bounds: Size) -> Size {
    let scaled = |length: u16, to: u16, from: u16| {
        (u32::from(length) * u32::from(to) + u32::from(from) / 2) / u32::from(from)
    };
    let height = scaled(size.height, bounds.width, size.width);
    if height <= bounds.height.into() {
        Size::new(bounds.width, height as u16)
    } else {
        Size::new(scaled(size.width, bounds.height, size.height) as u16, bounds.height)
    }
}
