//! The dark pixels of a PNG or a JPEG.

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, LumaA};
use laberinto::{Grid, Size};
use std::io::Cursor;

/// The most pixels along a side, which is enough for a photograph of 48 megapixels.
const MAX_SIDE: u32 = 8192;

pub fn dark_pixels(file: &[u8], format: ImageFormat) -> Result<Grid<bool>, String> {
    if !matches!(format, ImageFormat::Png | ImageFormat::Jpeg) {
        return Err(format!("this is a {format:?} picture: save it as PNG, JPEG or SVG"));
    }
    let damaged = |error| format!("the picture cannot be read: {error}");
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!(
            "the picture has {width}x{height} pixels, and the limit is {MAX_SIDE} a side"
        ));
    }
    // A camera stores a photograph as its sensor saw it, with a note of which way is up.
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(dark_pixels_of(picture))
}

/// For each pixel, whether it is more dark than light, and more opaque than clear.
pub fn dark_pixels_of(picture: DynamicImage) -> Grid<bool> {
    let size = Size::new(picture.width() as u16, picture.height() as u16);
    let greys = picture.into_luma_alpha8();
    let dark = greys.pixels().map(|&LumaA([grey, opacity])| grey < 128 && opacity >= 128);
    Grid::from_cells(size, dark.collect()).expect("a value for each pixel")
}
