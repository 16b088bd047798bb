//! A shape in pixels, and the rooms that it covers.

use super::pieces::{self, Largest};
use laberinto::{Grid, Position, Size};

/// A room is judged by this many points across, and as many down.
const SAMPLES: u16 = 7;

/// A tip of a few rooms may break off any shape. A loss above this share is worth a word.
const NOTABLE_LOSS: f64 = 0.03;

/// The largest piece of a picture.
pub struct Silhouette(Largest);

impl Silhouette {
    /// The largest piece of the `true` pixels, unless there is none.
    pub(super) fn of(pixels: &Grid<bool>) -> Option<Self> {
        pieces::largest(pixels).map(Self)
    }

    /// Whether the picture had other pieces, or the shape falls into pieces at the size `bounds`.
    pub fn leaves_pieces_out(&self, bounds: Size) -> bool {
        let in_rooms = pieces::largest(&self.covered_rooms(bounds));
        self.0.share_left_out > 0.0
            || in_rooms.is_some_and(|piece| piece.share_left_out > NOTABLE_LOSS)
    }

    /// The rooms of the shape, in one piece and cropped, when it is as large as fits in `bounds`.
    /// There are none if they would not span two columns and two rows.
    pub fn rooms(&self, bounds: Size) -> Option<Grid<bool>> {
        let rooms = pieces::largest(&self.covered_rooms(bounds))?.cells;
        (rooms.size().width >= 2 && rooms.size().height >= 2).then_some(rooms)
    }

    /// For each room, whether the shape covers most of it.
    fn covered_rooms(&self, bounds: Size) -> Grid<bool> {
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
        Grid::from_cells(size, size.positions().map(is_covered).collect()).expect("a room for each")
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
