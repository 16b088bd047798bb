//! A screen of characters and their styles, on which a game draws itself.

mod ascii;
pub mod grid;
pub mod palette;
mod playable;

pub use ascii::to_ascii;
pub use crossterm::style::{Attribute, Color};
pub use playable::{Input, Playable};

use grid_core::{Direction, Grid, Position, Size};

/// The part of an 80×25 DOS screen that is drawn on.
pub const SIZE: Size = Size::new(80, 24);

/// How a character looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Color,
    pub background: Color,
    /// What stands in for the colours under `NO_COLOR`.
    pub without_colour: Attribute,
}

impl Style {
    /// DOS attribute 07.
    pub const PLAIN: Self = Self::new(Color::Grey, Color::Black, Attribute::NormalIntensity);

    pub const fn new(ink: Color, background: Color, without_colour: Attribute) -> Self {
        Self { ink, background, without_colour }
    }

    /// That colour on black, or bold where there is no colour.
    pub const fn bold(ink: Color) -> Self {
        Self::new(ink, Color::Black, Attribute::Bold)
    }
}

/// A character, one column wide, and its style.
pub type Glyph = (char, Style);

const BLANK: Glyph = (' ', Style::PLAIN);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub glyphs: Grid<Glyph>,
    pub cursor: Position,
    pub cursor_visible: bool,
}

impl Screen {
    pub fn blank(size: Size) -> Self {
        Self {
            glyphs: Grid::filled(size, BLANK),
            cursor: Position::new(0, 0),
            cursor_visible: false,
        }
    }

    /// Each row without its trailing blanks.
    pub fn trimmed_rows(&self) -> impl Iterator<Item = &[Glyph]> {
        let used = |row: &[Glyph]| {
            row.iter().rposition(|&glyph| glyph != BLANK).map_or(0, |last| last + 1)
        };
        self.glyphs.rows().map(move |row| &row[..used(row)])
    }

    /// Writes one line of plain text, and leaves the cursor after it.
    pub fn write(&mut self, at: Position, text: &str) {
        self.write_styled(at, text, Style::PLAIN);
    }

    /// The same in any style. What does not fit on the screen is cut off.
    pub fn write_styled(&mut self, at: Position, text: &str, style: Style) {
        self.cursor = at;
        for character in text.chars() {
            self.glyphs.set(self.cursor, (character, style));
            self.cursor = self.cursor.moved(Direction::Right, 1);
        }
    }

    /// Writes each of `lines` below the last, from `corner` down.
    pub fn write_lines(
        &mut self,
        corner: Position,
        lines: impl IntoIterator<Item = impl AsRef<str>>,
        style: Style,
    ) {
        for (row, line) in (0..).zip(lines) {
            self.write_styled(corner.moved(Direction::Down, row), line.as_ref(), style);
        }
    }
}
