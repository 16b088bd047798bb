//! From text to glyphs. Text never passes through markup, so it stays text whatever it holds.

mod font;
mod outline;
mod paragraph;
mod scripts;

pub use font::{Font, Glyph};
pub use paragraph::Paragraph;

use crate::picture::{self, Picture};
use font::{BOLD, REGULAR};
use rustybuzz::Direction;
use scripts::Kind;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::ParagraphBidiInfo;

/// How many missing characters a message names.
const MOST_NAMED: usize = 5;

/// The width of an emoji with the space beside it, in ems.
const EMOJI_ADVANCE: f32 = 1.2;

#[derive(Clone)]
pub struct Typeface {
    /// The user's font, which comes before the others and before the pictures of emoji.
    own_font: Option<&'static Font>,
    /// Each character is set in the first of these that has it.
    fonts: Vec<&'static Font>,
    has_emoji: bool,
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

    /// Names the characters that no font could set, if any. A letter and its accents fail together.
    pub fn missing_characters(&self) -> Option<String> {
        let boxes = self.glyphs().filter(|glyph| glyph.is_missing());
        let missing =
            BTreeSet::from_iter(boxes.flat_map(|it| self.text[it.characters.clone()].chars()));
        let names = Vec::from_iter(missing.iter().copied().take(MOST_NAMED).map(character_name));
        let more = if missing.len() > MOST_NAMED { " and more" } else { "" };
        (!missing.is_empty()).then(|| names.join(", ") + more)
    }

    /// Whether its paragraph is read from the right, as Arabic and Hebrew are.
    pub fn runs_leftwards(&self) -> bool {
        unicode_bidi::get_base_direction(&*self.text) == unicode_bidi::Direction::Rtl
    }

    fn glyphs(&self) -> impl Iterator<Item = &Glyph> {
        self.runs.iter().flat_map(|run| &run.glyphs)
    }
}

impl Typeface {
    /// Each weight falls back to the other, so that both have the same characters.
    pub fn regular() -> Self {
        Self { own_font: None, fonts: vec![&REGULAR, &BOLD], has_emoji: true }
    }

    pub fn bold() -> Self {
        Self { fonts: vec![&BOLD, &REGULAR], ..Self::regular() }
    }

    /// For a word that is the shape of a maze.
    pub fn bold_without_emoji() -> Self {
        Self { own_font: None, fonts: vec![&BOLD], has_emoji: false }
    }

    /// This typeface, with `own_font` before all the others if there is one.
    pub fn preferring(mut self, own_font: Option<&'static Font>) -> Self {
        self.fonts.splice(..0, own_font);
        Self { own_font, ..self }
    }

    /// The picture of `text`, if that is one emoji which the user's font lacks.
    pub fn emoji(&self, text: &str) -> Option<&'static Picture> {
        picture::emoji(text).filter(|_| !self.own_font.is_some_and(|font| font.has_sign(text)))
    }

    /// The same within a line. There, signs such as © and ♥ that are older than emoji stay letters.
    fn emoji_in_line(&self, text: &str) -> Option<&'static Picture> {
        let is_old_sign = |sign| sign < '\u{1f000}' && BOLD.face.glyph_index(sign).is_some();
        (self.has_emoji && !text.parse().is_ok_and(is_old_sign)).then(|| self.emoji(text))?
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
            let mut pieces = scripts::split(text, part.clone(), |sign| self.emoji_in_line(sign));
            let direction = if levels[part.start].is_rtl() {
                pieces.reverse();
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            };
            for (piece, kind) in pieces {
                match kind {
                    Kind::Emoji(picture) => runs.push(space_for(picture, piece)),
                    Kind::Letters(_) => runs.extend(set_in(&self.fonts, text, piece, direction)),
                }
            }
        }
        Line { text: text.into(), runs }
    }
}

/// A space that stands for the `characters` of an `emoji`, so that a reader can still copy them.
fn space_for(emoji: &'static Picture, characters: Range<usize>) -> Run {
    let id = REGULAR.face.glyph_index('\u{2003}').expect("the font has an em space").0;
    let (advance, emoji) = (EMOJI_ADVANCE, Some(emoji));
    let glyph = Glyph { id, advance, right: 0.0, up: 0.0, characters, emoji };
    Run { glyphs: vec![glyph], font: &REGULAR }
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
