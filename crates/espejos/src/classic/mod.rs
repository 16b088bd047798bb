//! The assignment: a clone of the 8086 game, with `--fair` and `--assist`.

mod command;
mod draw;
mod game;
mod layout;
mod verdict;
mod words;

pub(crate) use game::{Game, Options};
pub(crate) use verdict::Verdict;

use espejos_core::screen::{Input, Playable, Screen};
use espejos_core::Language;
use game::Action;

impl Playable for Game {
    const MAX_PIPED_BYTES: usize = 16 << 20;
    const TAKES_PASTES: bool = true;

    fn apply(&mut self, input: Input) {
        let action = match input {
            Input::Character(character) => Some(Action::Type(character)),
            Input::Enter => Some(Action::Enter),
            Input::Backspace => Some(Action::Backspace),
            Input::LeftClick(at) if self.options.assist => layout::action_at(at),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn draw(&self) -> Screen {
        draw::draw(self)
    }

    fn language(&self) -> Language {
        Language::Spanish
    }

    fn is_over(&self) -> bool {
        self.phase.is_final()
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }
}
