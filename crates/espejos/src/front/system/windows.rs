//! Windows: keys, clicks and resizes are records from the console, and there are no signals.

use crate::front::event::{Event, HUNG_UP};
use crate::front::held_keys::HeldKeys;
use crate::front::Mouse;
use crossterm::event::{self as console, DisableMouseCapture, EnableMouseCapture};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::execute;
use espejos_core::screen::Input;
use grid_core::{Direction, Position, Size};
use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

/// The console hands over a paste as keys, which come closer together than this.
const PASTE_GAP: Duration = Duration::from_millis(5);

pub(crate) fn exit_on_signals() -> io::Result<()> {
    Ok(())
}

pub(in crate::front) fn defer_signals(_deferred: bool) {}

/// Windows has no job control, so Ctrl-Z only repaints.
pub(in crate::front) fn stop_until_resumed() {}

/// Starts sending the keys, the clicks and the resizes to `events`.
pub(in crate::front) fn listen(events: Sender<Event>) -> io::Result<()> {
    std::thread::spawn(move || {
        let mut held = HeldKeys::default();
        while let Ok(records) = read_burst() {
            let burst: Vec<Event> =
                records.into_iter().filter_map(|record| translate(record, &mut held)).collect();
            let is_character = |event: &&Event| matches!(event, Event::Input(Input::Character(_)));
            let is_paste = burst.iter().filter(is_character).count() > 1;
            for event in burst {
                events.send(if is_paste { event.pasted() } else { event })?;
            }
        }
        events.send(Event::End(HUNG_UP))
    });
    Ok(())
}

/// Waits for a record, and gives it with the keys that follow it faster than anyone types.
fn read_burst() -> io::Result<Vec<console::Event>> {
    let mut records = vec![console::read()?];
    while matches!(records.last(), Some(console::Event::Key(_))) && console::poll(PASTE_GAP)? {
        records.push(console::read()?);
    }
    Ok(records)
}

fn translate(record: console::Event, held: &mut HeldKeys) -> Option<Event> {
    match record {
        console::Event::Key(key) if key.is_release() => {
            let alt_code = key.code.as_char().filter(|&character| held.release(character))?;
            Event::from_byte(alt_code.try_into().ok()?)
        }
        console::Event::Key(key) => {
            if let KeyCode::Char(character) = key.code {
                held.press(character);
            }
            translate_key(key)
        }
        console::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Event::Input(Input::LeftClick(at))),
                MouseEventKind::Down(MouseButton::Right) => {
                    Some(Event::Input(Input::RightClick(at)))
                }
                MouseEventKind::Drag(MouseButton::Right) => {
                    Some(Event::Input(Input::RightDrag(at)))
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
        KeyCode::Esc => Input::Escape,
        KeyCode::Tab => Input::Tab,
        KeyCode::BackTab => Input::BackTab,
        KeyCode::PageUp => Input::PageUp,
        KeyCode::PageDown => Input::PageDown,
        KeyCode::Up => Input::Arrow(Direction::Up),
        KeyCode::Down => Input::Arrow(Direction::Down),
        KeyCode::Left => Input::Arrow(Direction::Left),
        KeyCode::Right => Input::Arrow(Direction::Right),
        _ => return None,
    };
    Some(Event::Input(input))
}

/// Turns the mouse on or off. Turning it off fails unless it was on.
pub(in crate::front) fn report_mouse(mouse: Mouse, wanted: bool) -> io::Result<()> {
    match (mouse, wanted) {
        (Mouse::Off, _) => Ok(()),
        (_, true) => execute!(io::stdout(), EnableMouseCapture),
        (_, false) => execute!(io::stdout(), DisableMouseCapture),
    }
}

/// The console cannot mark a paste, so [`listen`] tells one by its speed.
pub(in crate::front) fn mark_pastes(_wanted: bool) -> io::Result<()> {
    Ok(())
}

pub(in crate::front) fn window_size() -> Option<Size> {
    crossterm::terminal::size().ok().map(|(columns, rows)| Size::new(columns, rows))
}

/// Whether the console can move its cursor and show colours by escape sequences, as it can from
/// Windows 10 on. Asking also turns them on.
pub(crate) fn understands_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}
