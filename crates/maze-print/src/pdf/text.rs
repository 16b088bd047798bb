//! The text of a page, as the operators of a PDF.

use super::fonts::{Fonts, Subset, UNITS_PER_EM};
use crate::picture::Colour;
use crate::typeface::{Glyph, Line};
use pdf_writer::{Content, Name, Str, TextStr};

/// A line in its place. Its lengths are in points, from the bottom left corner of the page.
pub struct Text {
    pub line: Line,
    pub size: f32,
    /// Where its baseline starts.
    pub start: (f32, f32),
    /// Whether it reads from the top down, as on a spine.
    pub runs_down: bool,
    pub colour: Colour,
}

pub fn content(texts: &[Text], fonts: &Fonts) -> Vec<u8> {
    let mut content = Content::new();
    for Text { line, size, start: (x, y), runs_down, colour } in texts {
        match colour.map(|part| f32::from(part) / 255.0) {
            [red, green, blue] if red == green && red == blue => content.set_fill_gray(red),
            [red, green, blue] => content.set_fill_rgb(red, green, blue),
        };
        let (cos, sin) = if *runs_down { (0.0, -1.0) } else { (1.0, 0.0) };
        content.begin_text().set_text_matrix([cos, sin, -sin, cos, *x, *y]);
        for run in &line.runs {
            let (number, subset) = fonts.get(run.font);
            content.set_font(Name(format!("F{number}").as_bytes()), *size);
            for letter in run.glyphs.chunk_by(|a, b| a.characters == b.characters) {
                let characters = &line.text[letter[0].characters.clone()];
                // A font has one meaning for each glyph. Any other must be stated on the spot.
                let is_plain = letter.len() == 1 && subset.meaning(&letter[0]) == characters;
                if !is_plain {
                    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(characters));
                }
                letter.iter().for_each(|glyph| show(glyph, subset, *size, &mut content));
                if !is_plain {
                    content.end_marked_content();
                }
            }
        }
        content.end_text();
    }
    content.finish().into_vec()
}

fn show(glyph: &Glyph, subset: &Subset, size: f32, content: &mut Content) {
    let code = subset.code(glyph).to_be_bytes();
    let kerning = glyph.advance - subset.usual_advance(glyph.id);
    if (kerning, glyph.right, glyph.up) == (0.0, 0.0, 0.0) {
        content.show(Str(&code));
        return;
    }
    // An adjustment moves the pen to the left.
    let [before, after] = [-glyph.right, glyph.right - kerning].map(|ems| ems * UNITS_PER_EM);
    content.set_rise(glyph.up * size);
    content.show_positioned().items().adjust(before).show(Str(&code)).adjust(after);
    content.set_rise(0.0);
}
