//! The full-screen game.

use super::events::{self, Event};
use super::painter::Painter;
use super::raw_mode::{RawMode, FATAL_SIGNALS};
use crate::game::Game;
use crate::screen::{self, Screen, SIZE};
use grid_core::Size;
use std::io::{self, Write};

/// Plays until the game is over, or gives the signal that ended it before that.
pub(crate) fn play(game: &mut Game) -> io::Result<Option<i32>> {
    let events = events::listen(&FATAL_SIGNALS)?;
    let mode = RawMode::enter(game.options.assist)?;
    let mut painter = Painter::new();
    let mut cramped = size_if_too_small();
    let mut signal = None;
    loop {
        show(game, cramped, &mut painter)?;
        if game.is_over() || signal.is_some() {
            return Ok(signal);
        }
        // All that is waiting is handled before the next frame, so a long paste is drawn once.
        for event in events.recv().into_iter().chain(events.try_iter()) {
            let needs_repaint = matches!(event, Event::Resized | Event::Suspend | Event::Continued);
            match event {
                // Nothing is played unseen, and the original has no mouse.
                Event::Input(_) | Event::Click(_) if cramped.is_some() => {}
                Event::Click(_) if !game.options.assist => {}
                Event::Input(input) | Event::Click(input) => game.apply(input),
                Event::Resized => {}
                Event::Suspend => mode.suspend()?,
                Event::Continued => mode.take_over()?,
                Event::End(fatal) => signal = Some(fatal),
            }
            if needs_repaint {
                cramped = size_if_too_small();
                painter.forget();
            }
            if game.is_over() || signal.is_some() {
                break;
            }
        }
    }
}

/// Brings the terminal up to date in one write, so that no half-drawn frame is seen.
fn show(game: &mut Game, cramped: Option<Size>, painter: &mut Painter) -> io::Result<()> {
    let screen = match cramped {
        Some(size) => {
            let fitted = Size::new(size.width.min(SIZE.width), size.height.min(SIZE.height));
            Screen::with_lines(fitted, &screen::too_small(size))
        }
        None => screen::draw(game),
    };
    let mut frame = Vec::new();
    painter.update(screen, &mut frame)?;
    frame.extend(game.take_bell().then_some(b'\x07'));
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

/// A terminal that does not know its size is taken to be large enough.
fn size_if_too_small() -> Option<Size> {
    let size =
        crossterm::terminal::window_size().ok().map(|size| Size::new(size.columns, size.rows));
    size.filter(|size| size.area() > 0 && (size.width < SIZE.width || size.height < SIZE.height))
}
