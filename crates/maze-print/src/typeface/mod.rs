//! From text to glyphs. Text never passes through markup, so it stays text whatever it holds.

mod font;
mod outline;
mod paragraph;
mod scripts;

pub use font::{Font, Glyph};
pub use paragraph::Paragraph;

use font::{BOLD, EMOJI, REGULAR};
use rustybuzz::Direction;
use scripts::{Kind, PICTOGRAPHS};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::ParagraphBidiInfo;

/// Fonts in order of preference. Each character is set in the first one that has it.
pub struct Typeface {
    for_letters: Vec<&'static Font>,
    /// DejaVu has a few emoji too, which would not match the others.
    for_emoji: Vec<&'static Font>,
}

/// One line of text, with its runs in the order in which they stand from left to right.
#[derive(Clone)]
pub struct Line {
    /// The whole paragraph that the line is part of.
    pub text: Arc<str>,
    pub runs: Vec<Run>,
}

/// Neighbouring glyphs of one font, from left to right.
#[derive(Clone)]
pub struct Run {
    pub glyphs: Vec<Glyph>,
    pub font: &'static Font,
}

/// How a message names `character`, which the terminal may be unable to show.
pub fn character_name(character: char) -> String {
    format!("{character:?} (U+{:04X})", u32::from(character))
}

impl Line {
    /// The width at a font size of 1.
    pub fn width(&self) -> f64 {
        self.glyphs().map(|glyph| f64::from(glyph.advance)).sum()
    }

    /// The characters that no font could set. A letter and its accents fail together.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let boxes = self.glyphs().filter(|glyph| glyph.is_missing());
        boxes.flat_map(|glyph| self.text[glyph.characters.clone()].chars()).collect()
    }

    /// The first emoji of several characters, such as a flag, of which the font has only the parts.
    pub fn emoji_in_parts(&self) -> Option<&str> {
        let mut signs = self
            .runs
            .iter()
            .flat_map(|run| run.glyphs.chunk_by(|a, b| a.characters == b.characters));
        signs.find_map(|glyphs| {
            let text = &self.text[glyphs[0].characters.clone()];
            let parts = glyphs.iter().filter(|glyph| glyph.advance > 0.0).count();
            (parts > 1 && text.contains(|part| PICTOGRAPHS.contains(&part))).then_some(text)
        })
    }

    fn glyphs(&self) -> impl Iterator<Item = &Glyph> {
        self.runs.iter().flat_map(|run| &run.glyphs)
    }
}

impl Typeface {
    pub fn regular() -> Self {
        Self::with_weights(&REGULAR, &BOLD)
    }

    pub fn bold() -> Self {
        Self::with_weights(&BOLD, &REGULAR)
    }

    /// Each weight falls back to the other, so that both have the same characters.
    fn with_weights(main: &'static Font, other: &'static Font) -> Self {
        Self { for_letters: vec![main, &EMOJI, other], for_emoji: vec![&EMOJI, main, other] }
    }

    /// For the shape of a maze. The lines of the emoji font are too thin to hold rooms.
    pub fn bold_without_emoji() -> Self {
        Self { for_letters: vec![&BOLD], for_emoji: vec![&BOLD] }
    }

    /// This typeface, with `font` before all the others if there is one.
    pub fn preferring(mut self, font: Option<&'static Font>) -> Self {
        self.for_letters.splice(..0, font);
        self.for_emoji.splice(..0, font);
        self
    }

    /// Sets `text` in one line. Parts in Arabic or Hebrew run from right to left.
    pub fn set(&self, text: &str) -> Line {
        self.set_part(&ParagraphBidiInfo::new(text, None), 0..text.len())
    }

    /// Sets the part `line` of a `paragraph`.
    fn set_part(&self, paragraph: &ParagraphBidiInfo, line: Range<usize>) -> Line {
        let (text, mut runs) = (paragraph.text, Vec::new());
        let (levels, parts) =
            if line.is_empty() { Default::default() } else { paragraph.visual_runs(line) };
        for part in parts {
            let mut pieces = scripts::split(text, part.clone());
            let direction = if levels[part.start].is_rtl() {
                pieces.reverse();
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            };
            for (piece, kind) in pieces {
                let fonts = if kind == Kind::Emoji { &self.for_emoji } else { &self.for_letters };
                runs.extend(set_in(fonts, text, piece, direction));
            }
        }
        Line { text: text.into(), runs }
    }
}

/// Sets `part` of `text` in the first of `fonts`, and whatever that lacks in the later ones.
fn set_in(
    fonts: &[&'static Font],
    text: &str,
    part: Range<usize>,
    direction: Direction,
) -> Vec<Run> {
    let (&font, later_fonts) = fonts.split_first().expect("a typeface has a font");
    let glyphs = font.shape(text, part, direction);
    // The glyphs of a letter and its accents share one range of the text, and must share a font.
    let letters = glyphs.chunk_by(|a, b| a.characters == b.characters);
    let lacking = letters.filter(|letter| {
        let is_space = text[letter[0].characters.clone()].trim().is_empty();
        letter.iter().any(Glyph::is_missing)
            || (!is_space && letter.iter().all(|glyph| font.is_blank(glyph)))
    });
    let gaps: BTreeSet<usize> = lacking.map(|letter| letter[0].characters.start).collect();
    let is_in_gap = |glyph: &Glyph| gaps.contains(&glyph.characters.start);
    let mut runs = Vec::new();
    for glyphs in glyphs.chunk_by(|a, b| is_in_gap(a) == is_in_gap(b)) {
        if is_in_gap(&glyphs[0]) && !later_fonts.is_empty() {
            let (left, right) = (&glyphs[0].characters, &glyphs[glyphs.len() - 1].characters);
            let gap = left.start.min(right.start)..left.end.max(right.end);
            runs.extend(set_in(later_fonts, text, gap, direction));
        } else {
            runs.push(Run { glyphs: glyphs.to_vec(), font });
        }
    }
    runs
}
