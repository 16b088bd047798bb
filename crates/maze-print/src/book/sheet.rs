//! Drawing on one page of a PDF, in millimetres.

use crate::drawing::Drawing;
use crate::paper::MM_PER_INCH;
use crate::typeface::Line;
use krilla::color::luma;
use krilla::geom::{Point, Size, Transform};
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};

/// The inks, from 0 for black to 255 for white.
pub const BLACK: u8 = 0;
pub const DARK_GREY: u8 = 80;

/// A PDF measures in points, of which an inch has 72.
pub fn points(millimetres: f64) -> f32 {
    (millimetres * 72.0 / MM_PER_INCH) as f32
}

/// A page that is being drawn.
pub struct Sheet<'a>(pub Surface<'a>);

impl Sheet<'_> {
    /// Writes `line` at the font size `size`, from `left` along the `baseline`.
    pub fn write(&mut self, line: &Line, size: f64, (left, baseline): (f64, f64), ink: u8) {
        self.0.set_fill(Some(Fill { paint: luma::Color::new(ink).into(), ..Fill::default() }));
        let mut left = left;
        for run in &line.runs {
            let start = Point::from_xy(points(left), points(baseline));
            self.0.draw_glyphs(
                start,
                &run.glyphs,
                run.font.clone(),
                &line.text,
                points(size),
                false,
            );
            left += run.width() * size;
        }
    }

    /// Draws `drawing` with its top left corner at the given place.
    pub fn draw(&mut self, drawing: &Drawing, (left, top): (f64, f64)) {
        let (width, height) = drawing.extent();
        let size = Size::from_wh(points(width), points(height)).expect("a picture has an area");
        self.0.push_transform(&Transform::from_translate(points(left), points(top)));
        self.0.draw_svg(&drawing.to_tree(), size, SvgSettings::default());
        self.0.pop();
    }
}
