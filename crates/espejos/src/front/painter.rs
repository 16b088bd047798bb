//! Turns screens into the bytes that show them.

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::style::{Attribute, Colors, Print, SetAttribute, SetColors};
use crossterm::terminal::{Clear, ClearType};
use espejos_core::screen::{to_ascii, Glyph, Screen, Style};
use grid_core::{Direction, Position};
use std::io::{self, Write};

/// Paints on a terminal, and remembers what is on it.
pub(super) struct Painter {
    ascii: bool,
    colour: bool,
    shown: Option<Screen>,
}

impl Painter {
    /// A painter that uses colour unless `NO_COLOR` is set.
    pub fn new(ascii: bool) -> Self {
        let colour = std::env::var_os("NO_COLOR").unwrap_or_default().is_empty();
        Self { ascii, colour, shown: None }
    }

    /// Makes the next [`Painter::update`] paint everything.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Paints what differs from the last screen, with its top left corner at `origin`. Between
    /// calls the pen is [`Style::PLAIN`].
    pub fn update(
        &mut self,
        screen: Screen,
        origin: Position,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let move_to = |at: Position| MoveTo(origin.x + at.x, origin.y + at.y);
        let shown = self.shown.take();
        if shown.is_none() {
            self.set_style(Style::PLAIN, output)?;
            queue!(output, Hide, Clear(ClearType::All))?;
        }
        let mut cursor = shown.as_ref().map(|shown| shown.cursor);
        let mut pen = Style::PLAIN;
        for (at, glyph) in screen.glyphs.size().positions().zip(screen.glyphs.cells()) {
            if shown.as_ref().and_then(|shown| shown.glyphs.get(at)) != Some(glyph) {
                if cursor != Some(at) {
                    queue!(output, move_to(at))?;
                }
                self.paint(*glyph, &mut pen, output)?;
                cursor = Some(at.moved(Direction::Right, 1));
            }
        }
        if pen != Style::PLAIN {
            self.set_style(Style::PLAIN, output)?;
        }
        if cursor != Some(screen.cursor) {
            queue!(output, move_to(screen.cursor))?;
        }
        match (shown.is_some_and(|shown| shown.cursor_visible), screen.cursor_visible) {
            (false, true) => queue!(output, Show)?,
            (true, false) => queue!(output, Hide)?,
            _ => {}
        }
        self.shown = Some(screen);
        Ok(())
    }

    /// Prints a screen as ordinary lines, so that it stays above the shell's next prompt.
    pub fn print(&self, screen: &Screen, output: &mut impl Write) -> io::Result<()> {
        for row in screen.trimmed_rows() {
            let mut pen = Style::PLAIN;
            self.set_style(pen, output)?;
            queue!(output, Print('\r'), Clear(ClearType::UntilNewLine))?;
            row.iter().try_for_each(|&glyph| self.paint(glyph, &mut pen, output))?;
            queue!(output, SetAttribute(Attribute::Reset), Print('\n'))?;
        }
        Ok(())
    }

    /// Prints a screen as plain text, with the 25th row of a DOS screen, which is always blank.
    pub fn print_plain(&self, screen: &Screen, output: &mut impl Write) -> io::Result<()> {
        for row in screen.trimmed_rows() {
            let text: String = row.iter().map(|&(character, _)| self.shown_as(character)).collect();
            writeln!(output, "{}", text.trim_end())?;
        }
        writeln!(output)
    }

    const fn shown_as(&self, character: char) -> char {
        if self.ascii {
            to_ascii(character)
        } else {
            character
        }
    }

    fn paint(
        &self,
        (character, style): Glyph,
        pen: &mut Style,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if std::mem::replace(pen, style) != style {
            self.set_style(style, output)?;
        }
        queue!(output, Print(self.shown_as(character)))
    }

    fn set_style(&self, style: Style, output: &mut impl Write) -> io::Result<()> {
        let Style { ink, background, without_colour } = style;
        if self.colour {
            queue!(output, SetColors(Colors::new(ink, background)))
        } else {
            queue!(output, SetAttribute(Attribute::Reset), SetAttribute(without_colour))
        }
    }
}
