//! Keys, clicks and signals, in one queue.
//!
//! Each source has a thread that blocks on it, so waiting costs nothing, and a signal gets through
//! even when crossterm is spinning on a terminal that has been closed.

use crate::game::Input;
use crate::screen;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use grid_core::Position;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGWINCH};
use signal_hook::iterator::Signals;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// How long a terminal that was closed without a signal may go unnoticed.
const HANG_UP_CHECK: Duration = Duration::from_secs(2);

pub(super) enum Event {
    Input(Input),
    Click(Input),
    Resized,
    /// Ctrl-Z.
    Suspend,
    /// The process was stopped, and runs again.
    Continued,
    /// A fatal signal, or something that stands for it.
    End(i32),
}

/// Starts listening to the terminal, and for `fatal_signals`.
pub(super) fn listen(fatal_signals: &[i32]) -> io::Result<Receiver<Event>> {
    let (sender, receiver) = mpsc::channel();
    let mut signals = Signals::new(fatal_signals.iter().chain(&[SIGWINCH, SIGCONT]))?;
    let signal_sender = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            signal_sender.send(match signal {
                SIGWINCH => Event::Resized,
                SIGCONT => Event::Continued,
                fatal => Event::End(fatal),
            })
        })
    });
    thread::spawn(move || {
        while io::stdin().is_terminal() && forward_input(&sender).is_ok() {}
        sender.send(Event::End(SIGHUP))
    });
    Ok(receiver)
}

/// Waits a while for something from the terminal, and passes it on.
fn forward_input(sender: &Sender<Event>) -> io::Result<()> {
    if !event::poll(HANG_UP_CHECK)? {
        return Ok(());
    }
    let events: Vec<Event> = match event::read()? {
        event::Event::Key(key) => translate_key(key).into_iter().collect(),
        event::Event::Paste(text) => {
            text.chars().filter_map(Input::from_char).map(Event::Input).collect()
        }
        event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            screen::input_at(Position::new(mouse.column, mouse.row))
                .map(Event::Click)
                .into_iter()
                .collect()
        }
        _ => Vec::new(),
    };
    events.into_iter().try_for_each(|event| sender.send(event).map_err(io::Error::other))
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    let input = match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        // Raw mode turns these two from signals into keys.
        (KeyCode::Char('c'), modifiers) if modifiers.contains(KeyModifiers::CONTROL) => {
            return Some(Event::End(SIGINT))
        }
        (KeyCode::Char('z'), KeyModifiers::CONTROL) => return Some(Event::Suspend),
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Input::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), KeyModifiers::CONTROL) => Input::Backspace,
        (KeyCode::Char(character), KeyModifiers::NONE) => Input::from_char(character)?,
        _ => return None,
    };
    Some(Event::Input(input))
}
