//! A picture as an object of a PDF. It fills a square of side 1, in which `y` runs up.

use super::operators::{Operators, FILL};
use super::Stream;
use crate::paper::MM_PER_INCH;
use crate::picture::{Art, Picture, Step, Tone};
use maze_svg::plane::Bounds;
use maze_svg::Paint;
use pdf_writer::{Finish, Pdf, Rect, Ref};
use resvg::tiny_skia::FillRule;
use std::iter::repeat_n;

/// A printer asks for this many pixels a millimetre.
const LEAST_RESOLUTION: f64 = 300.0 / MM_PER_INCH;
/// This gives the picture under a maze that resolution on paper up to A3.
const MOST_ENLARGEMENT: usize = 4;

/// A picture as some page shows it. The file stores equal ones once.
#[derive(Clone, Copy)]
pub struct Shown {
    picture: &'static Picture,
    tone: Tone,
    /// How often each pixel is repeated, across and down.
    enlargement: usize,
}

impl Shown {
    /// `picture` in a place with this `width` and `height`, in millimetres.
    pub fn new(picture: &'static Picture, tone: Tone, width: f64, height: f64) -> Self {
        let pixel = (width / picture.bounds.width()).max(height / picture.bounds.height());
        let enlargement = match picture.art {
            Art::Patches(_) => 1,
            Art::Pixels(_) => ((pixel * LEAST_RESOLUTION).ceil() as usize).min(MOST_ENLARGEMENT),
        };
        Self { picture, tone, enlargement }
    }

    pub fn key(self) -> (*const Picture, Tone, usize) {
        (self.picture, self.tone, self.enlargement)
    }

    pub fn embed(self, pdf: &mut Pdf, id: Ref) {
        let Self { picture, tone, enlargement } = self;
        match &picture.art {
            Art::Patches(patches) => {
                let mut operators = Operators::default();
                for patch in patches {
                    operators.set_paint(tone.of_patch(patch.colour), Paint::Fill);
                    patch.steps().for_each(|step| match step {
                        Step::Move(to) => operators.add(&to, "m"),
                        Step::Line(to) => operators.add(&to, "l"),
                        Step::Curve(points) => operators.add(points.as_flattened(), "c"),
                    });
                    operators.add(&[], if patch.rule == FillRule::EvenOdd { "f*" } else { FILL });
                }
                let content = operators.take_stream();
                let Bounds { least, most } = picture.bounds;
                let [left, top, right, bottom] =
                    [least.x, least.y, most.x, most.y].map(|it| it as f32);
                let (width, height) = (right - left, bottom - top);
                let mut form = pdf.form_xobject(id, &content.bytes);
                content.name_filter(&mut form);
                form.matrix([1.0 / width, 0.0, 0.0, -1.0 / height, -left / width, bottom / height]);
                form.bbox(Rect::new(left, top, right, bottom)).resources().finish();
            }
            Art::Pixels(pixels) => {
                let parts = if tone.in_colour { 3 } else { 1 };
                let mut samples = Vec::new();
                for row in pixels.rows() {
                    let colours =
                        row.iter().flat_map(|&it| repeat_n(tone.of_pixel(it), enlargement));
                    let row: Vec<u8> = colours.flat_map(|it| it.into_iter().take(parts)).collect();
                    samples.extend(row.repeat(enlargement));
                }
                let samples = Stream::new(&samples);
                let enlarged = |count: u16| i32::from(count) * enlargement as i32;
                let mut image = pdf.image_xobject(id, &samples.bytes);
                samples.name_filter(&mut image);
                image.width(enlarged(pixels.size().width)).height(enlarged(pixels.size().height));
                let space = image.bits_per_component(8).color_space();
                if tone.in_colour {
                    space.device_rgb()
                } else {
                    space.device_gray()
                }
            }
        }
    }
}
