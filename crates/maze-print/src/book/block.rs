//! A text that fits its space, however long it is.

use super::press::SMALLEST_TYPE;
use crate::pdf::Sheet;
use crate::picture::Colour;
use crate::typeface::{Line, Paragraph, Typeface};
use maze_svg::plane::Point;

/// The distance from one line to the next, as a multiple of the font size.
const LEADING: f64 = 1.3;

/// The lines of a text, and their font size in millimetres. An empty text has no lines.
pub struct Block {
    lines: Vec<Line>,
    pub size: f64,
}

impl Block {
    /// Sets `text` in a `width` and a `height`, and keeps its line breaks. It shrinks from
    /// `full_size` until it fits, but never under the smallest type, so it may end up higher.
    pub fn fit(
        text: &str,
        typeface: &Typeface,
        full_size: f64,
        (width, height): (f64, f64),
    ) -> Self {
        let paragraphs: Vec<_> = text.lines().map(|line| Paragraph::new(line, typeface)).collect();
        let longest_word = paragraphs.iter().map(Paragraph::longest_word).fold(0.0, f64::max);
        let line_count = |size: f64| -> usize {
            paragraphs.iter().map(|paragraph| paragraph.line_count(width / size)).sum()
        };
        // Smaller type is better than a broken word, up to a point: Japanese has no spaces at all.
        let mut size = (0.99 * width / longest_word).clamp(0.6 * full_size, full_size);
        while size > SMALLEST_TYPE && line_count(size) as f64 * size * LEADING > height {
            size *= 0.95;
        }
        let size = size.max(SMALLEST_TYPE);
        let lines = paragraphs.iter().flat_map(|paragraph| paragraph.lines(width / size));
        Self { lines: lines.collect(), size }
    }

    /// A heading: a long one takes more lines than it was given, but hardly more of the page.
    pub fn heading(text: &str, typeface: &Typeface, full_size: f64, width: f64) -> Self {
        let lines = text.lines().count().min(3) as f64 + 0.5;
        Self::fit(text, typeface, full_size, (width, lines * full_size * LEADING))
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    /// Its height with a `gap` beside it, or nothing if it is empty.
    pub fn height_with(&self, gap: f64) -> f64 {
        if self.lines.is_empty() {
            0.0
        } else {
            self.height() + gap
        }
    }

    /// Writes it centred under the point `top`.
    pub fn write_centred(&self, sheet: &mut Sheet, top: Point, colour: Colour) {
        for (line, middle) in self.baselines(top) {
            sheet.write_centred(line, self.size, middle, colour);
        }
    }

    /// Writes it from its top left `corner`.
    pub fn write(&self, sheet: &mut Sheet, corner: Point, colour: Colour) {
        for (line, start) in self.baselines(corner) {
            sheet.write(line, self.size, start, colour);
        }
    }

    fn baselines(&self, top: Point) -> impl Iterator<Item = (&Line, Point)> {
        // Accents rise above the capitals, by up to a whole font size over the baseline.
        let drop = |row: u32| self.size * (1.0 + f64::from(row) * LEADING);
        self.lines.iter().zip((0..).map(move |row| top + Point::new(0.0, drop(row))))
    }
}
