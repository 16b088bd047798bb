//! The outlines of letters, in ems, with `y` running down from the baseline.

use super::Line;
use crate::picture::{Patch, Picture, BLACK};
use maze_svg::plane::{Bounds, Point};
use resvg::tiny_skia::{FillRule, Path, PathBuilder, Transform};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

/// How far the middle of an emoji is above the baseline: half the height of a capital.
const EMOJI_RISE: f64 = 0.365;

/// A letter with its accents.
pub struct Letter {
    /// Each closed line of it. A space has none.
    pub contours: Vec<Path>,
    pub advance: f32,
}

impl Line {
    /// The `y` of the top of its ink, and that of the bottom.
    pub fn ink_span(&self) -> (f64, f64) {
        let emoji = self.emoji().map(|(picture, centre)| picture.around(centre, 1.0));
        let all = emoji.chain(self.picture().map(|letters| letters.bounds));
        let ink = all.fold(Bounds::around(Point::ORIGIN, 0.0, 0.0), Bounds::union);
        (ink.least.y, ink.most.y)
    }

    /// Each emoji and its centre. Its longer side is an em.
    pub fn emoji(&self) -> impl Iterator<Item = (&'static Picture, Point)> + '_ {
        let mut pen = 0.0;
        self.glyphs().filter_map(move |glyph| {
            pen += f64::from(glyph.advance);
            Some((glyph.emoji?, Point::new(pen - f64::from(glyph.advance) / 2.0, -EMOJI_RISE)))
        })
    }

    /// Its letters as a black picture, unless they are blank.
    pub fn picture(&self) -> Option<Picture> {
        let (mut path, mut pen) = (PathBuilder::new(), 0.0);
        for Letter { contours, advance } in self.letters() {
            for contour in contours {
                path.push_path(&contour.transform(Transform::from_translate(pen, 0.0))?);
            }
            pen += advance;
        }
        let (path, rule) = (path.finish()?, FillRule::Winding);
        Picture::of_patches(vec![Patch { path, rule, colour: BLACK }])
    }

    /// The letters from left to right, each with its origin at (0, 0).
    pub fn letters(&self) -> Vec<Letter> {
        let mut letters = Vec::new();
        for run in &self.runs {
            let scale = 1.0 / run.font.face.units_per_em() as f32;
            for glyphs in run.glyphs.chunk_by(|a, b| a.characters == b.characters) {
                let mut letter = Letter { contours: Vec::new(), advance: 0.0 };
                for glyph in glyphs {
                    let mut contours = Contours::default();
                    run.font.face.outline_glyph(GlyphId(glyph.id), &mut contours);
                    let placing = Transform::from_scale(scale, -scale)
                        .post_translate(letter.advance + glyph.right, -glyph.up);
                    let placed = contours.closed.into_iter().filter_map(|c| c.transform(placing));
                    letter.contours.extend(placed);
                    letter.advance += glyph.advance;
                }
                letters.push(letter);
            }
        }
        letters
    }
}

#[derive(Default)]
struct Contours {
    closed: Vec<Path>,
    open: PathBuilder,
}

impl OutlineBuilder for Contours {
    fn move_to(&mut self, x: f32, y: f32) {
        self.open.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.open.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.open.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.open.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.open.close();
        self.closed.extend(std::mem::take(&mut self.open).finish());
    }
}
