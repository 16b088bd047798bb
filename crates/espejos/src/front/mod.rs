//! The two front ends of a game: a terminal and a pipe. Both feed keys to a [`Playable`], and show
//! the screen that it draws.

mod decoder;
mod event;
#[cfg(any(windows, test))]
mod held_keys;
mod painter;
mod pipe;
mod raw_mode;
pub(crate) mod system;
mod terminal;

pub(crate) use event::Mouse;
pub(crate) use terminal::Settings;

use espejos_core::screen::Playable;
use painter::Painter;
use std::io::{self, IsTerminal, Write};

/// Plays `game` with the keys on stdin, and gives the exit status. Unless a signal ends the game,
/// its last screen is left on stdout.
pub(crate) fn play(game: &mut impl Playable, settings: Settings) -> io::Result<u8> {
    let painter = Painter::new(settings.ascii);
    if !io::stdin().is_terminal() {
        pipe::play(game, io::stdin().lock())?;
    } else if let Some(status) = terminal::play(game, settings)? {
        return Ok(status);
    }
    let mut last_screen = Vec::new();
    if io::stdout().is_terminal() && system::understands_escapes() {
        painter.print(&game.draw(), &mut last_screen)?;
    } else {
        painter.print_plain(&game.draw(), &mut last_screen)?;
    }
    io::stdout().write_all(&last_screen)?;
    Ok(0)
}
