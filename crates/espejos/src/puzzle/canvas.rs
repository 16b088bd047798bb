//! A screen with buttons. A button is a place where a click stands for a key.
//!
//! Whatever draws a command also makes it a button, so the two cannot drift apart.

use super::palette;
use crate::classic::grid;
use crate::front::{Input, Screen, SIZE};
use crate::puzzle::words::{Label, Language, Phrase};
use grid_core::{Direction::Right, Position, Size};

/// The last row but one, where a message starts.
pub(super) const MESSAGE: Position = Position::new(0, SIZE.height - 2);
/// The last row, where the bar of commands is.
pub(super) const BAR: Position = Position::new(0, SIZE.height - 1);

pub(super) struct Canvas {
    pub screen: Screen,
    pub language: Language,
    buttons: Vec<(Position, Size, Input)>,
}

impl Canvas {
    pub fn blank(language: Language) -> Self {
        Self { screen: Screen::blank(SIZE), language, buttons: Vec::new() }
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.language.say(phrase)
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
    pub fn draw_bar(&mut self, commands: &[(Input, Label)]) {
        let mut start = BAR;
        for &(key, label) in commands {
            let name = match key {
                Input::Character(character) => char::from(character).into(),
                Input::Escape => "Esc".into(),
                _ => self.say(Phrase::EnterKey),
            };
            self.screen.write_styled(start, &format!(" {name} "), palette::KEY);
            self.screen.write(self.screen.cursor, &format!(" {}", self.say(Phrase::Label(label))));
            self.add_button(start, self.screen.cursor.x - start.x, key);
            start = self.screen.cursor.moved(Right, 2);
        }
    }
}
