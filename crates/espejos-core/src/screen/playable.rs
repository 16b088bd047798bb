//! All that a terminal or a pipe knows of a game: inputs go in, and screens come out.

use super::Screen;
use crate::Language;
use grid_core::{Direction, Position};
use std::time::Duration;

/// A key or a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A printable ASCII character. A wide one would garble the screen.
    Character(u8),
    /// A sign of the Spanish keyboard that a game may take for this ASCII character, as `¿` for `?`.
    StandIn(u8),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    /// Shift-Tab.
    BackTab,
    PageUp,
    PageDown,
    Arrow(Direction),
    LeftClick(Position),
    RightClick(Position),
    /// The mouse has moved here with its right button down.
    RightDrag(Position),
}

impl Input {
    /// This input as a screen sees it whose top left corner is at `origin` in the window.
    pub const fn relative_to(mut self, origin: Position) -> Self {
        if let Self::LeftClick(at) | Self::RightClick(at) | Self::RightDrag(at) = &mut self {
            *at = at.moved(Direction::Left, origin.x).moved(Direction::Up, origin.y);
        }
        self
    }
}

/// A game that a terminal or a pipe can play.
pub trait Playable {
    /// The most bytes that a pipe may send. It is far more than any game needs, and is there so
    /// that input without end is refused.
    const MAX_PIPED_BYTES: usize;

    /// Whether pasted text is played as if it were typed. If not, it is ignored.
    const TAKES_PASTES: bool;

    fn apply(&mut self, input: Input);

    /// Called before each batch of events on a terminal, with how long the screen has been shown.
    fn spend(&mut self, _time: Duration) {}

    /// How long until the screen changes without any input, as a clock does.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// Called when no more input is waiting, before the screen is drawn.
    fn settle(&mut self) {}

    /// Does any slow work that was put off so that its key could be answered at once, and tells
    /// whether there was some.
    fn do_slow_work(&mut self) -> bool {
        false
    }

    fn draw(&self) -> Screen;

    fn language(&self) -> Language;

    fn is_over(&self) -> bool;

    /// Whether the bell has rung since this was last asked.
    fn take_bell(&mut self) -> bool {
        false
    }
}
