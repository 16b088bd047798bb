//! A game drawn into cells. Nothing here knows of a terminal.

mod draw;
mod layout;
mod words;

pub(crate) use draw::draw;
pub(crate) use layout::input_at;
pub(crate) use words::{too_small, DEALING};

use grid_core::{Direction, Grid, Position, Size};

/// The part of the original's 80×25 screen that it draws on.
pub(crate) const SIZE: Size = Size::new(80, 24);

/// How a character looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// DOS attribute 07.
    Plain,
    /// DOS attribute 9B.
    Mark,
    /// DOS attribute 0B.
    Mirror,
    /// DOS attribute 0E. The original shows no rays.
    Ray,
}

/// A character, one column wide, and its style.
pub(crate) type Glyph = (char, Style);

pub(crate) const BLANK: Glyph = (' ', Style::Plain);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Screen {
    pub glyphs: Grid<Glyph>,
    pub cursor: Position,
    pub cursor_visible: bool,
}

impl Screen {
    fn blank(size: Size) -> Self {
        Self {
            glyphs: Grid::filled(size, BLANK),
            cursor: Position::new(0, 0),
            cursor_visible: false,
        }
    }

    /// Nothing but some lines of text, cut to fit `size`.
    pub fn with_lines(size: Size, lines: &[String]) -> Self {
        let mut screen = Self::blank(size);
        (0..).zip(lines).for_each(|(y, line)| screen.write(Position::new(0, y), line));
        screen
    }

    /// Each row without its trailing blanks.
    pub fn trimmed_rows(&self) -> impl Iterator<Item = &[Glyph]> {
        let used = |row: &[Glyph]| {
            row.iter().rposition(|&glyph| glyph != BLANK).map_or(0, |last| last + 1)
        };
        self.glyphs.rows().map(move |row| &row[..used(row)])
    }

    fn put(&mut self, at: Position, glyph: Glyph) {
        if let Some(cell) = self.glyphs.get_mut(at) {
            *cell = glyph;
        }
    }

    /// Writes plain text, and leaves the cursor after it.
    fn write(&mut self, at: Position, text: &str) {
        self.cursor = at;
        for character in text.chars() {
            self.put(self.cursor, (character, Style::Plain));
            self.cursor = self.cursor.moved(Direction::Right, 1);
        }
    }
}
