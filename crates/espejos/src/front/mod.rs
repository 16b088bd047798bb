//! The two fronts on a game: a terminal and a pipe. Both feed [`Input`]s to a [`Playable`], and
//! show the [`Screen`] that it draws.

mod ascii;
mod decoder;
mod event;
#[cfg(any(windows, test))]
mod held_keys;
mod painter;
mod pipe;
mod playable;
mod raw_mode;
mod screen;
pub(crate) mod system;
mod terminal;

pub(crate) use ascii::to_ascii;
pub(crate) use crossterm::style::{Attribute, Color};
pub(crate) use playable::{Input, Playable};
pub(crate) use raw_mode::Mouse;
pub(crate) use screen::{Glyph, Screen, Style, SIZE};
pub(crate) use terminal::Settings;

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
