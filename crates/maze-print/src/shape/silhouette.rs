//! A shape in pixels, and the rooms that it covers.

use super::overlay::{pitch, Overlay};
use super::pieces::{self, Cells};
use super::{bridges, ready_for_maze, Shape};
use crate::picture::{Art, Picture};
use crate::tiling::AnyTiling;
use laberinto::{Grid, Position, Size};
use maze_svg::plane::{Bounds, Point};
use resvg::tiny_skia::{Mask, Transform};

/// The longer side of an emoji, in pixels. Seeds depend on it.
const EMOJI_PIXELS: f64 = 512.0;

/// A square room is judged by this many points across, and as many down.
const SAMPLES: u16 = 7;

/// A tip of a few rooms may break off any shape. A loss above this share is worth a word.
const NOTABLE_LOSS: f64 = 0.03;

/// A whole emoji, or the largest piece of any other figure, cropped.
pub struct Silhouette {
    pixels: Grid<bool>,
    /// Where they were cropped from.
    corner: Position,
    /// The share of the figure that lay in its other pieces.
    pub share_left_out: f64,
    pub picture: Option<&'static Picture>,
}

impl Silhouette {
    /// The largest piece of the `true` pixels, unless there is none.
    pub(super) fn of(pixels: &Grid<bool>) -> Option<Self> {
        let largest = pieces::largest(pixels, Cells::Pixels)?;
        let (pixels, corner) = pieces::cropped(&largest.cells)?;
        Some(Self { pixels, corner, share_left_out: largest.share_left_out, picture: None })
    }

    pub fn of_emoji(emoji: &'static Picture) -> Self {
        let Art::Patches(patches) = &emoji.art else { unreachable!("an emoji has patches") };
        let place = emoji.around(Point::ORIGIN, EMOJI_PIXELS);
        let size = Size::new(place.width().round() as u16, place.height().round() as u16);
        let (least, scale) = (emoji.bounds.least, (place.width() / emoji.bounds.width()) as f32);
        let placing =
            Transform::from_translate(-least.x as f32, -least.y as f32).post_scale(scale, scale);
        let mut mask = Mask::new(size.width.into(), size.height.into()).expect("it is not blank");
        patches.iter().for_each(|patch| mask.fill_path(&patch.path, patch.rule, false, placing));
        let pixels = Grid::from_cells(size, mask.data().iter().map(|&ink| ink > 0).collect());
        let (pixels, corner) = (pixels.expect("the mask has this size"), Position::new(0, 0));
        Self { pixels, corner, share_left_out: 0.0, picture: Some(emoji) }
    }

    /// The number of its pixels.
    pub fn area(&self) -> usize {
        self.pixels.cells().iter().filter(|&&is_inside| is_inside).count()
    }

    /// Whether it holds this pixel of the figure that it was made from.
    pub fn contains(&self, Position { x, y }: Position) -> bool {
        let at = Position::new(x.wrapping_sub(self.corner.x), y.wrapping_sub(self.corner.y));
        self.pixels.get(at) == Some(&true)
    }

    /// Whether a notable part breaks off at the size `bounds`, where a neck is thinner than a room.
    pub fn falls_apart(&self, tiling: &AnyTiling, bounds: Size) -> bool {
        let piece =
            pieces::largest(&self.covered(tiling, bounds).0, Cells::Rooms(tiling.geometry()));
        piece.is_some_and(|piece| piece.share_left_out > NOTABLE_LOSS)
    }

    /// The rooms within `bounds` that it covers, and its place among them.
    fn covered(&self, tiling: &AnyTiling, bounds: Size) -> (Grid<bool>, Bounds) {
        if tiling.is_square() {
            let rooms = self.covered_squares(bounds);
            let Size { width, height } = rooms.size();
            return (rooms, Bounds::from_corner(Point::ORIGIN, width.into(), height.into()));
        }
        let overlay = self.overlay(tiling, bounds);
        (overlay.covered_rooms(&self.pixels, bounds), overlay.place(self.pixels.size()))
    }

    /// The shape as large as fits in `bounds`. Hexagons and triangles are symmetric only about the
    /// middle of a column, so it is centred on an odd number of columns.
    fn overlay<'a>(&self, tiling: &'a AnyTiling, bounds: Size) -> Overlay<'a> {
        let (pitch, pixels) = (pitch(tiling.geometry()), self.pixels.size());
        let width = f64::from(bounds.width - (1 - bounds.width % 2)) * pitch.x;
        let height = f64::from(bounds.height) * pitch.y;
        let pixel = (width / f64::from(pixels.width)).min(height / f64::from(pixels.height));
        let offset = Point::new((width - pixel * f64::from(pixels.width)) / 2.0, 0.0);
        Overlay { tiling, pixel, offset }
    }

    /// For each square, whether the shape covers most of it. The shape is stretched to a whole
    /// number of rooms each way, and seeds depend on that.
    fn covered_squares(&self, bounds: Size) -> Grid<bool> {
        let pixels = &self.pixels;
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
    fn rooms(&self, tiling: &AnyTiling, bounds: Size) -> Option<(Grid<bool>, Bounds)> {
        let (covered, place) = self.covered(tiling, bounds);
        // The user cannot redraw an emoji, so its pieces are joined as letters are.
        let rooms = if self.picture.is_some_and(|picture| picture.is_emoji) {
            bridges::join_pieces(tiling.geometry(), &covered)
        } else {
            pieces::largest(&covered, Cells::Rooms(tiling.geometry()))?.cells
        };
        ready_for_maze(tiling, rooms, place)
    }

    fn picture(&self) -> Option<&'static Picture> {
        self.picture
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
