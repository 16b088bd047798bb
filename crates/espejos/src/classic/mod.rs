//! The assignment: a clone of the 8086 game, with `--fair` and `--assist`.

mod command;
mod draw;
mod game;
pub(crate) mod grid;
mod layout;
pub(crate) mod palette;
mod verdict;
mod words;

pub(crate) use game::{Game, Options};
pub(crate) use verdict::Verdict;
pub(crate) use words::window_too_small;

use crate::front::{Input, Playable, Screen};
use game::Action;
use grid_core::Size;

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

    fn ask_for_room(&self, size: Size) -> String {
        window_too_small(size)
    }

    fn is_over(&self) -> bool {
        self.phase.is_final()
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }
}
