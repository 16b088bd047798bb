//! A drawing as pixels.

use super::Drawing;
use crate::paper::MM_PER_INCH;
use crate::picture::Colour;
use laberinto::Size;
use resvg::{tiny_skia, usvg};

/// The least resolution of a PNG, which is that of a printer.
const PIXELS_PER_MM: f64 = 300.0 / MM_PER_INCH;
/// A room gets at least this many pixels, so that its walls are solid.
const FEWEST_PIXELS_A_ROOM: f64 = 12.0;
/// On a poster, the resolution falls so that no side has more pixels than this.
const MOST_PIXELS_A_SIDE: f64 = 8192.0;
/// The white border of a PNG, as a share of its longer side.
const BORDER: f64 = 0.02;

impl Drawing<'_> {
    /// A PNG on a white background, which states its resolution so that it prints at its size.
    pub fn to_png(&self, in_colour: bool) -> Vec<u8> {
        let ((width, height), room) = (self.extent(), self.room);
        // A whole number of pixels for a room makes every wall look the same.
        let aim = (room * PIXELS_PER_MM).ceil().max(FEWEST_PIXELS_A_ROOM) / room;
        let longer_side = width.max(height) * (1.0 + 2.0 * BORDER);
        let pixels_per_mm = aim.min((MOST_PIXELS_A_SIDE - 1.0) / longer_side);
        let border = (width.max(height) * pixels_per_mm * BORDER).floor();
        let pixels = |millimetres: f64| (millimetres * pixels_per_mm + 2.0 * border).ceil() as u32;

        let tree = usvg::Tree::from_data(&self.to_svg(in_colour), &usvg::Options::default());
        let tree = tree.expect("our SVG is valid");
        let scale = (width * pixels_per_mm) as f32 / tree.size().width();
        let placing = tiny_skia::Transform::from_scale(scale, scale)
            .post_translate(border as f32, border as f32);
        let mut canvas =
            tiny_skia::Pixmap::new(pixels(width), pixels(height)).expect("a picture has pixels");
        canvas.fill(tiny_skia::Color::WHITE);
        resvg::render(&tree, placing, &mut canvas.as_mut());
        let size = Size::new(canvas.width() as u16, canvas.height() as u16);
        let colours = canvas.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]);
        encode(size, colours, in_colour, Some(pixels_per_mm))
    }
}

/// The PNG file of these `colours`, which are greys unless it is `in_colour`.
pub(super) fn encode(
    size: Size,
    colours: impl Iterator<Item = Colour>,
    in_colour: bool,
    pixels_per_mm: Option<f64>,
) -> Vec<u8> {
    let (kind, samples): (_, Vec<u8>) = if in_colour {
        (png::ColorType::Rgb, colours.flatten().collect())
    } else {
        (png::ColorType::Grayscale, colours.map(|[grey, ..]| grey).collect())
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width.into(), size.height.into());
    encoder.set_color(kind);
    encoder.set_pixel_dims(pixels_per_mm.map(|pixels| {
        let per_metre = (pixels * 1000.0).ceil() as u32;
        png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
    }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&samples)?;
        writer.finish()
    });
    written.expect("encoding into a vector cannot fail");
    file
}
