//! Breaks a text into lines.

use super::{Line, Typeface};
use std::collections::BTreeMap;
use std::ops::Range;
use unicode_bidi::ParagraphBidiInfo;

/// A text with no line break of its own, measured once so that many widths can be tried.
pub struct Paragraph<'a> {
    typeface: &'a Typeface,
    /// The direction of every character follows from the whole paragraph, not from its line.
    bidi: ParagraphBidiInfo<'a>,
    /// Where each letter starts in the text, and its width in ems, with its accents.
    letters: Vec<(usize, f64)>,
}

impl<'a> Paragraph<'a> {
    pub fn new(text: &'a str, typeface: &'a Typeface) -> Self {
        let bidi = ParagraphBidiInfo::new(text, None);
        let mut widths = BTreeMap::new();
        for glyph in typeface.set_part(&bidi, 0..text.len()).glyphs() {
            *widths.entry(glyph.characters.start).or_default() += f64::from(glyph.advance);
        }
        Self { typeface, bidi, letters: widths.into_iter().collect() }
    }

    /// The width of its longest word, in ems.
    pub fn longest_word(&self) -> f64 {
        let words = self.letters.split(|&(start, _)| self.is_space(start));
        words.map(|word| word.iter().map(|(_, width)| width).sum()).fold(0.0, f64::max)
    }

    pub fn line_count(&self, width: f64) -> usize {
        self.parts(width).len()
    }

    /// The fewest lines of at most `width` ems, about equally long, so that no word is left alone.
    pub fn lines(&self, mut width: f64) -> Vec<Line> {
        let (count, longest_word) = (self.line_count(width), self.longest_word());
        while count > 1 && width * 0.97 > longest_word && self.line_count(width * 0.97) == count {
            width *= 0.97;
        }
        let parts = self.parts(width).into_iter();
        parts.map(|part| self.typeface.set_part(&self.bidi, part)).collect()
    }

    /// Fills each line in turn, and ends it at a space where it can.
    fn parts(&self, width: f64) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut rest = self.letters.as_slice();
        let mut start = 0;
        loop {
            let mut used = 0.0;
            let first_outside = rest.iter().position(|(_, letter_width)| {
                used += letter_width;
                used > width
            });
            let first_outside = first_outside.map(|index| index.max(1));
            let Some(outside) = first_outside.filter(|&index| index < rest.len()) else { break };
            let space = rest[..=outside].iter().rposition(|&(start, _)| self.is_space(start));
            let (end, next) = space.map_or((outside, outside), |space| (space, space + 1));
            parts.push(start..rest[end].0);
            rest = &rest[next..];
            start = rest.first().map_or(self.bidi.text.len(), |&(start, _)| start);
        }
        parts.push(start..self.bidi.text.len());
        parts
    }

    fn is_space(&self, start: usize) -> bool {
        self.bidi.text[start..].starts_with(' ')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters of `line` as they stand from left to right.
    fn as_seen(line: &Line) -> String {
        line.glyphs().map(|glyph| &line.text[glyph.characters.clone()]).collect()
    }

    #[test]
    fn a_line_that_starts_in_english_keeps_the_direction_of_its_hebrew_paragraph() {
        let typeface = Typeface::bold();
        let paragraph = Paragraph::new("אבגדהוזחטיכל Fun אב", &typeface);
        let lines = paragraph.lines(paragraph.longest_word() + 0.1);
        assert_eq!(lines.iter().map(as_seen).collect::<Vec<_>>(), ["לכיטחזוהדגבא", "בא Fun"]);
    }

    #[test]
    fn arabic_after_hebrew_has_the_glyphs_that_it_has_alone() {
        let ids = |text| Typeface::bold().set(text).glyphs().map(|g| g.id).collect::<Vec<_>>();
        let (alone, after_hebrew) = (ids("متاهة"), ids("מבוך متاهة"));
        assert_eq!(after_hebrew[..alone.len()], alone);
        assert!(!alone.contains(&ids("ت")[0]), "a letter inside a word has its joined form");
    }
}
