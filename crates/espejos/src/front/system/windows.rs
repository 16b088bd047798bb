//! Windows: keys, clicks and resizes are records from the console, and there are no signals.

use crate::front::event::{Event, HUNG_UP};
use crate::play::Input;
use crossterm::event::{self as console, DisableMouseCapture, EnableMouseCapture};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::execute;
use grid_core::{Direction, Position, Size};
use std::io;
use std::sync::mpsc::Sender;

pub(crate) fn exit_on_signals() -> io::Result<()> {
    Ok(())
}

pub(in crate::front) fn defer_signals(_deferred: bool) {}

/// Windows has no job control, so Ctrl-Z only repaints.
pub(in crate::front) fn stop_until_resumed() {}

/// Starts sending the keys, the clicks and the resizes to `events`.
pub(in crate::front) fn listen(events: Sender<Event>) -> io::Result<()> {
    std::thread::spawn(move || {
        while let Ok(record) = console::read() {
            if let Some(event) = translate(record) {
                events.send(event)?;
            }
        }
        events.send(Event::End(HUNG_UP))
    });
    Ok(())
}

fn translate(record: console::Event) -> Option<Event> {
    match record {
        console::Event::Key(key) if !key.is_release() => translate_key(key),
        console::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Event::Input(Input::LeftClick(at))),
                MouseEventKind::Down(MouseButton::Right) => {
                    Some(Event::Input(Input::RightClick(at)))
                }
                _ => None,
            }
        }
        console::Event::Resize(..) => Some(Event::Repaint),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    let input = match key.code {
        KeyCode::Char(character) => {
            let byte = u8::try_from(character).ok()?;
            let control = key.modifiers.contains(KeyModifiers::CONTROL);
            // AltGr, which Spanish keyboards need for `\` and `|`, arrives as Ctrl and Alt together.
            return match (control, key.modifiers.contains(KeyModifiers::ALT)) {
                (false, false) | (true, true) => Event::from_byte(byte),
                (true, false) if byte.is_ascii_alphabetic() => Event::from_byte(byte & 0x1f),
                _ => None,
            };
        }
        KeyCode::Enter => Input::Enter,
        KeyCode::Backspace => Input::Backspace,
        KeyCode::Delete => Input::Delete,
        KeyCode::Tab => Input::Tab,
        KeyCode::Up => Input::Arrow(Direction::Up),
        KeyCode::Down => Input::Arrow(Direction::Down),
        KeyCode::Left => Input::Arrow(Direction::Left),
        KeyCode::Right => Input::Arrow(Direction::Right),
        _ => return None,
    };
    Some(Event::Input(input))
}

/// Turns the mouse on or off. Turning it off fails unless it was on.
pub(in crate::front) fn report_clicks(wanted: bool) -> io::Result<()> {
    if wanted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

pub(in crate::front) fn window_size() -> Option<Size> {
    crossterm::terminal::size().ok().map(|(columns, rows)| Size::new(columns, rows))
}

/// Whether the console can move its cursor and show colours by escape sequences, as it can from
/// Windows 10 on. Asking also turns them on.
pub(crate) fn understands_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}
