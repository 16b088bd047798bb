//! A title that fits the width of the page, however long it is.

use crate::typeface::{Line, Typeface};

/// The distance from one line to the next, as a multiple of the font size.
pub const LEADING: f64 = 1.3;

/// The lines of a title, and their font size in millimetres.
pub struct Heading {
    pub lines: Vec<Line>,
    pub size: f64,
}

impl Heading {
    /// Sets `text` within `width`. It shrinks from `full_size` until it is at most as high as one
    /// and a half lines of that size, so a long title takes more lines but hardly more of the page.
    pub fn fit(text: &str, typeface: &Typeface, width: f64, full_size: f64) -> Self {
        let mut size = full_size;
        loop {
            let lines = wrap(text, typeface, width / size);
            if lines.len() as f64 * size <= 1.5 * full_size {
                return Self { lines, size };
            }
            size *= 0.93;
        }
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }
}

/// Breaks `text` into lines of at most `width` ems, between words where it can.
fn wrap(text: &str, typeface: &Typeface, width: f64) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let ends: Vec<usize> = rest.char_indices().map(|(at, c)| at + c.len_utf8()).collect();
        let fitting = ends.partition_point(|&end| typeface.set(&rest[..end]).width() <= width);
        let longest = ends[fitting.max(1) - 1];
        let ends_a_word = longest == rest.len() || rest[longest..].starts_with(' ');
        let end = if ends_a_word { longest } else { rest[..longest].rfind(' ').unwrap_or(longest) };
        lines.push(typeface.set(rest[..end].trim_end()));
        rest = rest[end..].trim_start();
    }
    lines
}
