//! Embeds the glyphs that a PDF uses, with the characters that they stand for.

use super::{DamagedFont, File, Stream};
use crate::typeface::{Font, Glyph, Line};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::{name_id, GlyphId, RawFace, Tag};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

/// A PDF gives the lengths within a font in thousandths of an em.
pub const UNITS_PER_EM: f32 = 1000.0;

/// Says that the codes in the text are the numbers of glyphs.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Fonts(Vec<Subset>);

/// The part of a font that is in use.
pub struct Subset {
    font: &'static Font,
    codes: GlyphRemapper,
    /// What a reader copies for each code.
    meanings: BTreeMap<u16, String>,
}

impl Fonts {
    pub fn used_in<'a>(lines: impl Iterator<Item = &'a Line>) -> Self {
        let mut fonts = Self(Vec::new());
        for (line, run) in lines.flat_map(|line| line.runs.iter().map(move |run| (line, run))) {
            let number = fonts.number_of(run.font).unwrap_or_else(|| {
                let (codes, meanings) = (GlyphRemapper::new(), BTreeMap::new());
                fonts.0.push(Subset { font: run.font, codes, meanings });
                fonts.0.len() - 1
            });
            let subset = &mut fonts.0[number];
            for glyph in &run.glyphs {
                let meaning = || line.text[glyph.characters.clone()].to_owned();
                subset.meanings.entry(subset.codes.remap(glyph.id)).or_insert_with(meaning);
            }
        }
        fonts
    }

    /// The number and the subset of a `font` that is in use.
    pub fn get(&self, font: &Font) -> (usize, &Subset) {
        let number = self.number_of(font).expect("the font is in use");
        (number, &self.0[number])
    }

    /// Writes each font, and gives their ids in the order of their numbers.
    pub(super) fn embed(&self, file: &mut File) -> Result<Vec<Ref>, DamagedFont> {
        (b'A'..).zip(&self.0).map(|(letter, subset)| subset.embed(letter.into(), file)).collect()
    }

    fn number_of(&self, font: &Font) -> Option<usize> {
        self.0.iter().position(|subset| std::ptr::eq(subset.font, font))
    }
}

impl Subset {
    pub fn code(&self, glyph: &Glyph) -> u16 {
        self.codes.get(glyph.id).expect("the glyph is in use")
    }

    pub fn meaning(&self, glyph: &Glyph) -> &str {
        &self.meanings[&self.code(glyph)]
    }

    /// How far a reader moves on after the glyph `id`, in ems.
    pub fn usual_advance(&self, id: u16) -> f32 {
        self.font.in_ems(self.font.face.glyph_hor_advance(GlyphId(id)).unwrap_or(0))
    }

    /// The name of a subset starts with six capitals, and `letter` tells this one from the others.
    fn embed(&self, letter: char, file: &mut File) -> Result<Ref, DamagedFont> {
        let name = format!("MAZES{letter}+{}", self.font_name());
        let name = Name(name.as_bytes());
        let (descriptor, kind) = self.embed_outlines(name, file)?;

        let mut meanings = UnicodeCmap::new(Name(b"Meanings"), IDENTITY);
        for (&code, meaning) in &self.meanings {
            meanings.pair_with_multiple(code, meaning.chars());
        }
        let meanings = file.add_stream(&Stream::new(&meanings.finish()));

        let (glyphs_id, id) = (file.new_id(), file.new_id());
        let mut glyphs = file.pdf.cid_font(glyphs_id);
        glyphs.subtype(kind).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if kind == CidFontType::Type2 {
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = self.codes.remapped_gids().map(|id| self.usual_advance(id) * UNITS_PER_EM);
        glyphs.widths().consecutive(0, widths);
        glyphs.finish();

        let mut font = file.pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs_id).to_unicode(meanings);
        Ok(id)
    }

    /// Gives the id of their descriptor, and their kind: PostScript (0) or TrueType (2).
    fn embed_outlines(
        &self,
        name: Name,
        file: &mut File,
    ) -> Result<(Ref, CidFontType), DamagedFont> {
        let subset = subsetter::subset(self.font.file, 0, &self.codes).map_err(|_| DamagedFont)?;
        let tables = RawFace::parse(&subset, 0).map_err(|_| DamagedFont)?;
        let (outlines, id) = (file.new_id(), file.new_id());

        let postscript = tables.table(Tag::from_bytes(b"CFF "));
        let program = Stream::new(postscript.unwrap_or(&subset));
        let mut stream = file.pdf.stream(outlines, &program.bytes);
        program.name_filter(&mut stream);
        match postscript {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
        stream.finish();

        let (face, units) = (&self.font.face, |length| self.font.in_ems(length) * UNITS_PER_EM);
        let all = face.global_bounding_box();
        let [left, bottom, right, top] = [all.x_min, all.y_min, all.x_max, all.y_max].map(units);
        let mut descriptor = file.pdf.font_descriptor(id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        descriptor.ascent(units(face.ascender())).descent(units(face.descender()));
        descriptor.cap_height(units(face.capital_height().unwrap_or(face.ascender())));
        // A stem of 0 means that its width is unknown.
        descriptor.italic_angle(face.italic_angle()).stem_v(0.0);
        if postscript.is_some() {
            descriptor.font_file3(outlines);
            Ok((id, CidFontType::Type0))
        } else {
            descriptor.font_file2(outlines);
            Ok((id, CidFontType::Type2))
        }
    }

    fn font_name(&self) -> String {
        let names = self.font.face.names().into_iter();
        let mut names = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let name = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".into());
        name.chars().filter(char::is_ascii_graphic).take(63).collect()
    }
}
