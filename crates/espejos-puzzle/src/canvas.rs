//! A screen with buttons. A button is a place where a click stands for a key.
//!
//! Whatever draws a command also makes it a button, so the two cannot drift apart.

use crate::palette;
use espejos_core::screen::{grid, Input, Screen, Style, SIZE};
use espejos_core::Language;
use grid_core::{Direction::Right, Position, Size};

/// The last row but one, where a message starts.
pub const MESSAGE: Position = Position::new(0, SIZE.height - 2);
/// The last row, where the bar of commands is.
pub const BAR: Position = Position::new(0, SIZE.height - 1);

/// A key in the bar of commands, and what it does, in English and in Spanish.
pub type Button = (Input, &'static str, &'static str);

pub const BACK: Button = (Input::Character(b'<'), "back", "atrás");
pub const NEXT_PAGE: Button = (Input::Character(b'>'), "next page", "otra página");
pub const BACK_TO_GAME: Button = (Input::Escape, "back to the game", "volver a la partida");
pub const PLAY: Button = (Input::Enter, "play", "jugar");
pub const QUIT: Button = (Input::Character(b'q'), "quit", "salir");

pub struct Canvas {
    pub screen: Screen,
    pub language: Language,
    buttons: Vec<(Position, Size, Input)>,
}

impl Canvas {
    pub fn blank(language: Language) -> Self {
        Self { screen: Screen::blank(SIZE), language, buttons: Vec::new() }
    }

    /// Writes `text` from `corner` down, broken into lines that end at the right edge.
    pub fn write_wrapped(&mut self, corner: Position, text: &str, style: Style) {
        let lines = textwrap::wrap(text, usize::from(SIZE.width - corner.x));
        self.screen.write_lines(corner, lines, style);
    }

    /// Fills the screen with `text`, whose lines are broken already.
    pub fn write_page(&mut self, text: &str) {
        for (row, line) in (0..).zip(text.lines()) {
            // A heading starts with a word in capitals.
            let is_heading =
                line.chars().take(2).filter(|letter| letter.is_uppercase()).count() == 2;
            let style = if is_heading { palette::RAY } else { Style::PLAIN };
            self.screen.write_styled(Position::new(0, row), line, style);
        }
    }

    pub fn add_button(&mut self, start: Position, width: u16, key: Input) {
        self.buttons.push((start, Size::new(width, 1), key));
    }

    /// The key that a click stands for, if it is on a button.
    pub fn key_at(&self, at: Position) -> Option<Input> {
        let mut buttons = self.buttons.iter();
        buttons.find(|&&(start, size, _)| grid::is_inside(at, start, size)).map(|&(.., key)| key)
    }

    /// Writes each key and what it does on the last row, as buttons.
    pub fn draw_bar(&mut self, buttons: &[Button]) {
        let mut start = BAR;
        for &(key, english, spanish) in buttons {
            let name = match key {
                Input::Character(character) => char::from(character).into(),
                Input::Escape => "Esc".into(),
                _ => self.language.pick("Enter", "Intro").to_owned(),
            };
            self.screen.write_styled(start, &format!(" {name} "), palette::KEY);
            self.screen
                .write(self.screen.cursor, &format!(" {}", self.language.pick(english, spanish)));
            self.add_button(start, self.screen.cursor.x - start.x, key);
            start = self.screen.cursor.moved(Right, 2);
        }
    }
}
