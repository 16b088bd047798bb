//! From text to glyphs. Text never passes through markup, so it stays text whatever it holds.

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};
use std::ops::Range;
use unicode_bidi::ParagraphBidiInfo;

/// A font, ready both for shaping and for embedding.
pub struct Typeface {
    face: Face<'static>,
    font: Font,
}

/// One line of text, with its glyphs in the order in which they stand from left to right.
pub struct Line {
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub font: Font,
}

impl Line {
    /// The width at a font size of 1.
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum()
    }
}

impl Typeface {
    pub fn regular() -> Self {
        Self::of(dejavu::sans::regular())
    }

    pub fn bold() -> Self {
        Self::of(dejavu::sans::bold())
    }

    fn of(file: &'static [u8]) -> Self {
        let both = Face::from_slice(file, 0).zip(Font::new(file.into(), 0));
        let (face, font) = both.expect("the built-in font is valid");
        Self { face, font }
    }

    /// The characters of `text` that come out as an empty box, each once.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let line = self.set(text);
        let boxes = line.glyphs.iter().filter(|glyph| glyph.glyph_id == GlyphId::new(0));
        let mut missing: Vec<char> =
            boxes.flat_map(|glyph| text[glyph.text_range.clone()].chars()).collect();
        missing.retain(|&character| self.face.glyph_index(character).is_none());
        missing.sort_unstable();
        missing.dedup();
        missing
    }

    /// Sets `text` in one line. Parts in Arabic or Hebrew run from right to left.
    pub fn set(&self, text: &str) -> Line {
        let mut glyphs = Vec::new();
        if !text.is_empty() {
            let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for run in runs {
                let is_backwards = levels[run.start].is_rtl();
                let direction =
                    if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
                glyphs.extend(self.shape(text, run, direction));
            }
        }
        Line { text: text.to_owned(), glyphs, font: self.font.clone() }
    }

    /// The glyphs of the part `run` of `text`, each with the characters that it stands for.
    fn shape(&self, text: &str, run: Range<usize>, direction: Direction) -> Vec<KrillaGlyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(direction);
        // Some readers cannot search for a word in which two letters share one glyph.
        let no_ligatures = Feature::new(Tag::from_bytes(b"liga"), 0, ..);
        let shaped = rustybuzz::shape(&self.face, &[no_ligatures], buffer);

        let starts = shaped.glyph_infos().iter().map(|glyph| run.start + glyph.cluster as usize);
        let in_ems = |units: i32| units as f32 / self.face.units_per_em() as f32;
        let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts.clone());
        let glyphs = placed.map(|((glyph, place), start)| {
            let end = starts.clone().filter(|&other| other > start).min().unwrap_or(run.end);
            let [advance, right, up] =
                [place.x_advance, place.x_offset, place.y_offset].map(in_ems);
            KrillaGlyph::new(
                GlyphId::new(glyph.glyph_id),
                advance,
                right,
                up,
                0.0,
                start..end,
                None,
            )
        });
        glyphs.collect()
    }
}
