//! From text to glyphs. Text never passes through markup, so it stays text whatever it holds.

mod outline;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::ParagraphBidiInfo;

/// The glyph that a font gives for a character that it lacks, which is usually an empty box.
const MISSING_GLYPH: u32 = 0;

/// Fonts in order of preference. Each character is set in the first one that has it.
pub struct Typeface {
    fonts: Vec<Font>,
}

/// A font, ready both for shaping and for embedding.
pub struct Font {
    face: Arc<Face<'static>>,
    embedded: krilla::text::Font,
}

/// One line of text, with its runs in the order in which they stand from left to right.
pub struct Line {
    pub text: String,
    pub runs: Vec<Run>,
}

/// Neighbouring glyphs of one font, from left to right.
pub struct Run {
    pub glyphs: Vec<KrillaGlyph>,
    pub font: krilla::text::Font,
    face: Arc<Face<'static>>,
}

/// How a message names `character`, which the terminal may be unable to show.
pub fn character_name(character: char) -> String {
    format!("{character:?} (U+{:04X})", u32::from(character))
}

impl Line {
    /// The width at a font size of 1.
    pub fn width(&self) -> f64 {
        self.runs.iter().map(Run::width).sum()
    }

    /// The characters that no font could set. A letter and its accents fail together.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let boxes = self.runs.iter().flat_map(|run| &run.glyphs).filter(|glyph| is_missing(glyph));
        boxes.flat_map(|glyph| self.text[glyph.text_range.clone()].chars()).collect()
    }
}

impl Run {
    /// The width at a font size of 1.
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum()
    }
}

impl Typeface {
    pub fn regular() -> Self {
        Self::built_in(dejavu::sans::regular())
    }

    pub fn bold() -> Self {
        Self::built_in(dejavu::sans::bold())
    }

    fn built_in(file: &'static [u8]) -> Self {
        Self { fonts: vec![Font::new(file).expect("the built-in font is valid")] }
    }

    /// This typeface, with `font` before all the others.
    pub fn preferring(mut self, font: Font) -> Self {
        self.fonts.insert(0, font);
        self
    }

    /// Sets `text` in one line. Parts in Arabic or Hebrew run from right to left.
    pub fn set(&self, text: &str) -> Line {
        let mut runs = Vec::new();
        if !text.is_empty() {
            let (levels, parts) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for part in parts {
                let is_backwards = levels[part.start].is_rtl();
                let direction =
                    if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
                runs.extend(set_in(&self.fonts, text, part, direction));
            }
        }
        Line { text: text.to_owned(), runs }
    }
}

/// Sets `part` of `text` in the first of `fonts`, and whatever that lacks in the later ones.
fn set_in(fonts: &[Font], text: &str, part: Range<usize>, direction: Direction) -> Vec<Run> {
    let (font, later_fonts) = fonts.split_first().expect("a typeface has a font");
    let glyphs = font.shape(text, part, direction);
    // The glyphs of a letter and its accents share one range of the text, and must share a font.
    let gaps: BTreeSet<usize> = glyphs
        .iter()
        .filter(|glyph| is_missing(glyph))
        .map(|glyph| glyph.text_range.start)
        .collect();
    let is_in_gap = |glyph: &KrillaGlyph| gaps.contains(&glyph.text_range.start);
    let mut runs = Vec::new();
    for glyphs in glyphs.chunk_by(|a, b| is_in_gap(a) == is_in_gap(b)) {
        if is_in_gap(&glyphs[0]) && !later_fonts.is_empty() {
            let (left, right) = (&glyphs[0].text_range, &glyphs[glyphs.len() - 1].text_range);
            let gap = left.start.min(right.start)..left.end.max(right.end);
            runs.extend(set_in(later_fonts, text, gap, direction));
        } else {
            runs.push(Run {
                glyphs: glyphs.to_vec(),
                font: font.embedded.clone(),
                face: font.face.clone(),
            });
        }
    }
    runs
}

fn is_missing(glyph: &KrillaGlyph) -> bool {
    glyph.glyph_id == GlyphId::new(MISSING_GLYPH)
}

impl Font {
    /// The font in `file`, or the first one of a collection, unless the file is no whole font.
    pub fn new(file: &'static [u8]) -> Option<Self> {
        let face = Face::from_slice(file, 0)?;
        // The parser passes over a table that is cut short, and the letters would then be blank.
        let mut tables = face.raw_face().table_records.into_iter();
        if tables.any(|table| u64::from(table.offset) + u64::from(table.length) > file.len() as u64)
        {
            return None;
        }
        Some(Self { face: face.into(), embedded: krilla::text::Font::new(file.into(), 0)? })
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
