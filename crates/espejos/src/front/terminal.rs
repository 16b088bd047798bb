//! The full-screen game.

use super::{event::Event, painter::Painter, raw_mode::RawMode, system};
use crate::front::{Playable, Screen, Style, SIZE};
use grid_core::{Position, Size};
use std::io::{self, Write};
use std::sync::mpsc;

/// How a game wants its terminal.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub ascii: bool,
    pub mouse: bool,
}

/// Plays until the game is over, or gives the exit status of the signal that came before that.
pub(super) fn play<P: Playable>(game: &mut P, settings: Settings) -> io::Result<Option<u8>> {
    let (sender, events) = mpsc::channel();
    system::listen(sender)?;
    let mode = RawMode::enter(settings.mouse)?;
    let mut painter = Painter::new(settings.ascii);
    let mut cramped = size_if_too_small();
    let mut status = None;
    loop {
        game.settle();
        let screen =
            cramped.map_or_else(|| game.draw(), |size| too_small(size, &game.ask_for_room(size)));
        show(screen, game.take_bell(), &mut painter)?;
        if game.is_over() || status.is_some() {
            return Ok(status);
        }
        // All that is waiting is handled before the next frame, so a long paste is drawn once.
        for event in events.recv().into_iter().chain(events.try_iter()) {
            match event {
                // Nothing is played unseen.
                Event::Input(_) | Event::Pasted(_) if cramped.is_some() => {}
                Event::Pasted(_) if !P::TAKES_PASTES => {}
                Event::Input(input) | Event::Pasted(input) => game.apply(input),
                Event::Repaint => {}
                Event::Suspend => {
                    game.settle();
                    mode.suspend();
                    mode.take_over()?;
                }
                Event::Continued => mode.take_over()?,
                Event::End(fatal) => status = Some(fatal),
            }
            if matches!(event, Event::Repaint | Event::Suspend | Event::Continued) {
                cramped = size_if_too_small();
                painter.forget();
            }
            if game.is_over() || status.is_some() {
                break;
            }
        }
    }
}

/// Brings the terminal up to date in one write, so that no half-drawn frame is seen.
fn show(screen: Screen, bell: bool, painter: &mut Painter) -> io::Result<()> {
    let mut frame = Vec::new();
    painter.update(screen, &mut frame)?;
    frame.extend(bell.then_some(b'\x07'));
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

/// A terminal that does not know its size is taken to be large enough.
fn size_if_too_small() -> Option<Size> {
    system::window_size()
        .filter(|size| size.area() > 0 && (size.width < SIZE.width || size.height < SIZE.height))
}

fn too_small(size: Size, message: &str) -> Screen {
    let fitted = Size::new(size.width.min(SIZE.width), size.height.min(SIZE.height));
    let mut screen = Screen::blank(fitted);
    screen.write_lines(Position::new(0, 0), message.lines(), Style::PLAIN);
    screen
}
