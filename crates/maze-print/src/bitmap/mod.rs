//! From a PNG, JPEG or SVG file to its pixels, as a viewer shows them.
//!
//! A picture of which some part cannot be shown is refused. A small file can ask for any amount of
//! time and memory, so only `cli::decoder` calls [`decode`], and it sets limits on both.

mod cut_out;
mod jpeg;
mod known;
mod orientation;
mod png;
mod svg;

pub use cut_out::cut_out;

use crate::picture::{mixed, Colour, LUMA_WEIGHTS, WHITE};
use imagesize::{Compression, ImageType};
use laberinto::{Grid, Size};

/// The most pixels along a side, which is enough for a photograph of 48 megapixels.
const MAX_SIDE: usize = 8192;

/// A lighter grey than this counts as the paper around a picture.
pub const PAPER_WHITE: u8 = 245;

const CUT_SHORT: &str = "the picture is cut short: copy or save it again";

pub type Bitmap = Grid<Pixel>;

#[derive(Clone, Copy)]
pub struct Pixel {
    /// From 0 for black to 255 for white.
    pub grey: u8,
    /// From 0 for clear to 255 for opaque.
    pub opacity: u8,
    /// Its green follows from these and its grey. That keeps the largest picture in its memory limit.
    pub red: u8,
    pub blue: u8,
}

impl Pixel {
    /// Its colour on white paper.
    pub fn on_paper(self) -> Colour {
        let [grey, opacity, red, blue] =
            [self.grey, self.opacity, self.red, self.blue].map(f32::from);
        let green = (grey - red * LUMA_WEIGHTS[0] - blue * LUMA_WEIGHTS[2]) / LUMA_WEIGHTS[1];
        mixed(WHITE, [self.red, (green + 0.5) as u8, self.blue], opacity / 255.0)
    }

    /// Whether it stands out from white paper.
    pub fn shows(self) -> bool {
        mixed(WHITE, [self.grey; 3], f32::from(self.opacity) / 255.0)[0] <= PAPER_WHITE
    }
}

/// The pixels of `file`, or why it has none.
pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
    let other_format = match imagesize::image_type(file) {
        Ok(ImageType::Png) => return png::decode(file),
        Ok(ImageType::Jpeg) => return jpeg::decode(file),
        Ok(ImageType::Heif(Compression::Av1)) => "AVIF".to_owned(),
        Ok(ImageType::Heif(_)) => "HEIC".to_owned(),
        Ok(format) => format!("{format:?}").to_uppercase(),
        Err(_) if file.starts_with(b"%PDF") => "PDF".to_owned(),
        Err(_) if file.starts_with(b"%!PS") => "PostScript".to_owned(),
        Err(_) => return svg::decode(file),
    };
    Err(format!("its format is {other_format}: save it as PNG, JPEG or SVG"))
}

/// The size of a picture of `width` by `height` pixels, unless that is past the limit.
fn checked_size(width: usize, height: usize) -> Result<Size, String> {
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!(
            "the picture has {width}x{height} pixels, and the limit is {MAX_SIDE} a side"
        ));
    }
    Ok(Size::new(width as u16, height as u16))
}

/// The bitmap whose pixels have the same number of `samples` each: a grey or three colours, and
/// then perhaps an opacity. `share` puts a sample on the scale from 0 to 1.
fn from_samples<T: Copy>(size: Size, samples: &[T], share: impl Fn(T) -> f32) -> Bitmap {
    let byte = |share: f32| (share * 255.0 + 0.5) as u8;
    let luma = |colours: [T; 3]| {
        let ([red, green, blue], weights) = (colours, LUMA_WEIGHTS);
        byte(share(red) * weights[0] + share(green) * weights[1] + share(blue) * weights[2])
    };
    let pixel = |samples: &[T]| {
        let (grey, [red, blue], alpha) = match *samples {
            [grey] | [grey, _] => (byte(share(grey)), [grey; 2], samples.get(1)),
            [red, green, blue, ..] => (luma([red, green, blue]), [red, blue], samples.get(3)),
            [] => unreachable!("a pixel has one to four samples"),
        };
        let opacity = alpha.map_or(u8::MAX, |&alpha| byte(share(alpha)));
        Pixel { grey, opacity, red: byte(share(red)), blue: byte(share(blue)) }
    };
    let pixels = samples.chunks_exact(samples.len() / size.area()).map(pixel);
    Grid::from_cells(size, pixels.collect()).expect("samples for each pixel")
}

/// The same, for samples of one byte.
fn from_bytes(size: Size, samples: &[u8]) -> Bitmap {
    from_samples(size, samples, |sample| f32::from(sample) * (1.0 / 255.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{DynamicImage, RgbImage};

    /// Pictures were read by `image` when the seeds of shapes were released.
    #[test]
    fn the_colours_nearest_to_middle_grey_are_dark_where_the_image_crate_says_so() {
        let mut samples = Vec::new();
        for (red, blue) in (0..=255_u8).flat_map(|red| (0..=255_u8).map(move |blue| (red, blue))) {
            let green = (127.5 - 0.2126 * f64::from(red) - 0.0722 * f64::from(blue)) / 0.7152;
            samples.extend([red, green.round() as u8, blue]);
        }
        let ours = from_bytes(Size::new(256, 256), &samples);
        let theirs = DynamicImage::from(RgbImage::from_raw(256, 256, samples).unwrap());
        let pairs =
            ours.cells().iter().zip(theirs.into_luma_alpha8().into_raw().into_iter().step_by(2));
        let differing = pairs.filter(|(ours, theirs)| (ours.grey < 128) != (*theirs < 128));
        assert_eq!(differing.count(), 0);
    }
}
