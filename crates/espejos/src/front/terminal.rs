//! The full-screen game.

use super::{event::Event, painter::Painter, raw_mode::RawMode, system};
use crate::front::Mouse;
use espejos_core::screen::{Playable, Screen, Style, SIZE};
use espejos_core::Language;
use grid_core::{Position, Size};
use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Instant;

/// How a game wants its terminal.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub ascii: bool,
    pub mouse: Mouse,
    /// Whether the screen goes in the middle of a large window, and not in its corner.
    pub centred: bool,
}

/// Where the screen goes in the window.
struct Placement {
    origin: Position,
    /// The size of the window, if that is too small.
    cramped: Option<Size>,
}

impl Placement {
    fn measure(settings: Settings) -> Self {
        // A terminal that does not know its size is taken to be just large enough.
        let window = system::window_size().filter(|size| size.area() > 0).unwrap_or(SIZE);
        let corner = Position::new(0, 0);
        match (window.width.checked_sub(SIZE.width), window.height.checked_sub(SIZE.height)) {
            (Some(columns), Some(rows)) if settings.centred => {
                Self { origin: Position::new(columns / 2, rows / 2), cramped: None }
            }
            (Some(_), Some(_)) => Self { origin: corner, cramped: None },
            _ => Self { origin: corner, cramped: Some(window) },
        }
    }
}

/// Plays until the game is over, or gives the exit status of the signal that came before that.
pub(super) fn play<P: Playable>(game: &mut P, settings: Settings) -> io::Result<Option<u8>> {
    let (sender, events) = mpsc::channel();
    system::listen(sender)?;
    let mode = RawMode::enter(settings.mouse)?;
    let mut painter = Painter::new(settings.ascii);
    let Placement { mut origin, mut cramped } = Placement::measure(settings);
    let mut status = None;
    // The time up to this instant has been given to the game, or does not count.
    let mut clock = Instant::now();
    game.settle();
    loop {
        let screen = cramped.map_or_else(|| game.draw(), |size| too_small(size, game.language()));
        show(screen, origin, game.take_bell(), &mut painter)?;
        if game.is_over() || status.is_some() {
            return Ok(status);
        }
        if game.do_slow_work() {
            game.settle();
            clock = Instant::now();
            continue;
        }
        let first = match game.next_tick().filter(|_| cramped.is_none()) {
            Some(wait) => events.recv_timeout(wait).ok(),
            None => events.recv().ok(),
        };
        let since = std::mem::replace(&mut clock, Instant::now());
        if cramped.is_none() {
            game.spend(clock - since);
        }
        let Some(first) = first else { continue };
        // All that is waiting is handled before the next frame, so a long paste is drawn once.
        for event in [first].into_iter().chain(events.try_iter()) {
            match event {
                // Nothing is played unseen.
                Event::Input(_) | Event::Pasted(_) if cramped.is_some() => {}
                Event::Pasted(_) if !P::TAKES_PASTES => {}
                Event::Input(input) | Event::Pasted(input) => game.apply(input.relative_to(origin)),
                Event::Repaint => {}
                Event::Suspend => {
                    game.settle();
                    mode.suspend();
                    mode.take_over()?;
                    clock = Instant::now();
                }
                Event::Continued => mode.take_over()?,
                Event::End(fatal) => status = Some(fatal),
            }
            if matches!(event, Event::Repaint | Event::Suspend | Event::Continued) {
                Placement { origin, cramped } = Placement::measure(settings);
                painter.forget();
            }
            if game.is_over() || status.is_some() {
                break;
            }
        }
        game.settle();
    }
}

/// Brings the terminal up to date in one write, so that no half-drawn frame is seen.
fn show(screen: Screen, origin: Position, bell: bool, painter: &mut Painter) -> io::Result<()> {
    let mut frame = Vec::new();
    painter.update(screen, origin, &mut frame)?;
    frame.extend(bell.then_some(b'\x07'));
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

fn too_small(Size { width, height }: Size, language: Language) -> Screen {
    let needed = format!("{}x{}", SIZE.width, SIZE.height);
    let message = language.pick(
        format!("The window is too\nsmall: {width}x{height}.\nMake it {needed}."),
        format!("Ventana demasiado\npequeña: {width}x{height}.\nAmplíala a {needed}."),
    );
    let mut screen = Screen::blank(Size::new(width.min(SIZE.width), height.min(SIZE.height)));
    screen.write_lines(Position::new(0, 0), message.lines(), Style::PLAIN);
    screen
}
