//! A drawing as pixels.

use super::Drawing;
use crate::paper::MM_PER_INCH;
use resvg::tiny_skia;

/// The resolution that a PNG aims at, which is that of a printer.
const PIXELS_PER_MM: f64 = 300.0 / MM_PER_INCH;
/// A room gets at least this many pixels, so that its walls are solid.
const FEWEST_PIXELS_A_ROOM: f64 = 12.0;
/// On a poster, the resolution falls so that no side has more pixels than about this.
const MOST_PIXELS_A_SIDE: f64 = 6000.0;
/// The white border of a PNG, as a share of its longer side.
const BORDER: f64 = 0.02;

impl Drawing<'_> {
    /// A grey PNG on a white background, which states its resolution so that it prints at its size.
    pub fn to_png(&self) -> Vec<u8> {
        let ((width, height), room) = (self.extent(), self.room);
        let aim = PIXELS_PER_MM.min(MOST_PIXELS_A_SIDE / width.max(height));
        // A whole number of pixels for a room makes every wall look the same.
        let pixels_per_mm = (room * aim).round().max(FEWEST_PIXELS_A_ROOM) / room;
        let border = (width.max(height) * pixels_per_mm * BORDER).round();
        let pixels = |millimetres: f64| (millimetres * pixels_per_mm + 2.0 * border).ceil() as u32;

        let tree = self.to_tree();
        let scale = (width * pixels_per_mm) as f32 / tree.size().width();
        let placing = tiny_skia::Transform::from_scale(scale, scale)
            .post_translate(border as f32, border as f32);
        let mut canvas =
            tiny_skia::Pixmap::new(pixels(width), pixels(height)).expect("a picture has pixels");
        canvas.fill(tiny_skia::Color::WHITE);
        resvg::render(&tree, placing, &mut canvas.as_mut());
        encode_grey(&canvas, pixels_per_mm).expect("encoding into a vector cannot fail")
    }
}

fn encode_grey(
    canvas: &tiny_skia::Pixmap,
    pixels_per_mm: f64,
) -> Result<Vec<u8>, png::EncodingError> {
    let greys: Vec<u8> = canvas.pixels().iter().map(|pixel| pixel.red()).collect();
    let per_metre = (pixels_per_mm * 1000.0).round() as u32;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&greys)?;
    writer.finish()?;
    Ok(file)
}
