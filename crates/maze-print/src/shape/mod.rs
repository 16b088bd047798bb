//! Shapes for a maze to fill.
//!
//! A built-in shape or a picture becomes a [`Silhouette`] of pixels, and that becomes rooms at
//! each size that is asked for.

mod built_in;
mod pieces;
mod raster;
mod silhouette;
mod vector;

pub use built_in::BuiltIn;
pub use silhouette::Silhouette;

use laberinto::Grid;

/// The largest picture file, in bytes.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// The dark, opaque part of a PNG, JPEG or SVG file, or why there is none.
pub fn from_picture(file: Vec<u8>) -> Result<Silhouette, String> {
    if file.len() > MAX_FILE_BYTES {
        return Err("the file is larger than the limit of 32 MiB".into());
    }
    let pixels: Grid<bool> = match image::guess_format(&file) {
        Ok(format) => raster::dark_pixels(&file, format)?,
        Err(_) => vector::dark_pixels(file)?,
    };
    Silhouette::of(&pixels).ok_or_else(|| {
        "the picture is blank, or too light: only what is dark and opaque counts as the shape"
            .into()
    })
}
