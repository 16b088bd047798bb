//! One font, and the glyphs that it has for a run of text.

use crate::picture::Picture;
use rustybuzz::ttf_parser::{GlyphId, Tag};
use rustybuzz::{BufferFlags, Direction, Face, Feature, UnicodeBuffer};
use std::ops::Range;
use std::sync::LazyLock;

pub static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::built_in(dejavu::sans::regular()));
pub static BOLD: LazyLock<Font> = LazyLock::new(|| Font::built_in(dejavu::sans::bold()));

/// Thin and Extra Light. Light is 300, and some old fonts count their weights from 1 to 9.
const HAIRLINE_WEIGHTS: Range<u16> = 10..300;

pub struct Font {
    pub file: &'static [u8],
    pub face: Face<'static>,
}

/// A glyph in its line. Its lengths are in ems, and an em is the font size.
#[derive(Clone)]
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// How far it stands from its usual place, as an accent does.
    pub right: f32,
    pub up: f32,
    /// The characters that it stands for. The glyphs of a letter and its accents share them.
    pub characters: Range<usize>,
    /// The glyph of an emoji is a wide space, over which this is drawn.
    pub emoji: Option<&'static Picture>,
}

impl Glyph {
    /// For a character that it lacks, a font gives its first glyph, which is usually an empty box.
    pub fn is_missing(&self) -> bool {
        self.id == 0
    }
}

impl Font {
    /// The font in `file`, or the first one of a collection, or why it cannot be printed.
    pub fn new(file: &'static [u8]) -> Result<Self, &'static str> {
        const NOT_WHOLE: &str = "this is not a whole .ttf, .otf or .ttc font";
        let face = Face::from_slice(file, 0).ok_or(NOT_WHOLE)?;
        // The parser passes over a table that is cut short, and the letters would then be blank.
        let mut tables = face.raw_face().table_records.into_iter();
        if tables.any(|table| u64::from(table.offset) + u64::from(table.length) > file.len() as u64)
        {
            return Err(NOT_WHOLE);
        }
        // Of a variable font, this is the default weight, and we can embed no other.
        if HAIRLINE_WEIGHTS.contains(&face.weight().to_number()) {
            return Err(
                "the font, or the default weight of a variable font, is too thin to print: \
                 give its Regular or Bold, from the family's static fonts",
            );
        }
        subsetter::subset(file, 0, &subsetter::GlyphRemapper::new()).map_err(|_| {
            "the font has no outlines that a PDF can hold: give one that is neither in colour nor \
             variable"
        })?;
        Ok(Self { file, face })
    }

    fn built_in(file: &'static [u8]) -> Self {
        Self { file, face: Face::from_slice(file, 0).expect("a built-in font is valid") }
    }

    pub fn in_ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    /// Whether `glyph` would leave no ink, as those of a colour font do. We print only outlines.
    pub(super) fn is_blank(&self, glyph: &Glyph) -> bool {
        self.face.glyph_bounding_box(GlyphId(glyph.id)).is_none()
    }

    /// Whether it has `text` as one sign, and not only in parts, as a flag is two letters.
    pub(super) fn has_sign(&self, text: &str) -> bool {
        let mut glyphs = self.shape(text, 0..text.len(), Direction::LeftToRight);
        glyphs.retain(|glyph| glyph.advance > 0.0);
        matches!(&glyphs[..], [glyph] if !glyph.is_missing() && !self.is_blank(glyph))
    }

    /// The glyphs of the part `run` of `text`, from left to right.
    pub(super) fn shape(&self, text: &str, run: Range<usize>, direction: Direction) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        // Some readers cannot search for a word in which two letters share one glyph.
        let no_ligatures = Feature::new(Tag::from_bytes(b"liga"), 0, ..);
        let shaped = rustybuzz::shape(&self.face, &[no_ligatures], buffer);

        let starts = shaped.glyph_infos().iter().map(|glyph| run.start + glyph.cluster as usize);
        let mut boundaries: Vec<usize> = starts.clone().chain([run.end]).collect();
        boundaries.sort_unstable();
        let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts);
        let glyphs = placed.map(|((glyph, place), start)| Glyph {
            id: glyph.glyph_id as u16,
            advance: self.in_ems(place.x_advance),
            right: self.in_ems(place.x_offset),
            up: self.in_ems(place.y_offset),
            characters: start..boundaries[boundaries.partition_point(|&other| other <= start)],
            emoji: None,
        });
        glyphs.collect()
    }
}
