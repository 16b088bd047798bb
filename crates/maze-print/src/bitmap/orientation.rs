//! A camera stores a photograph as its sensor saw it, with an Exif note of which way is up.

use super::Bitmap;
use exif::{In, Reader, Tag};
use laberinto::{Grid, Position, Size};

/// The `stored` picture, turned and mirrored as its `exif` data asks.
pub fn upright(stored: Bitmap, exif: Option<Vec<u8>>) -> Bitmap {
    // Exif numbers the eight ways to lay a rectangle down, and 1 leaves it as it is.
    let Some(orientation @ 2..=8) = exif.and_then(orientation) else { return stored };
    let is_transposed = orientation >= 5;
    let reverses_columns = matches!(orientation, 2 | 3 | 7 | 8);
    let reverses_rows = matches!(orientation, 3 | 4 | 6 | 7);

    let Size { width, height } = stored.size();
    let size = if is_transposed { Size::new(height, width) } else { stored.size() };
    let pixel = |shown: Position| {
        let (x, y) = if is_transposed { (shown.y, shown.x) } else { (shown.x, shown.y) };
        let x = if reverses_columns { width - 1 - x } else { x };
        let y = if reverses_rows { height - 1 - y } else { y };
        *stored.get(Position::new(x, y)).expect("the pixel lies in the picture")
    };
    Grid::from_fn(size, pixel)
}

fn orientation(exif: Vec<u8>) -> Option<u32> {
    // A fault in some other field does not matter here.
    let fields = Reader::new().continue_on_error(true).read_raw(exif);
    let fields = fields.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
}
