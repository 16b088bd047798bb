//! Borrowing the terminal, and giving it back however the program ends.

use super::{event::Mouse, system};
use crossterm::cursor::Show;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// Whether the terminal has to be given back.
static BORROWED: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub(super) struct RawMode {
    mouse: Mouse,
}

impl RawMode {
    pub fn enter(mouse: Mouse) -> io::Result<Self> {
        // A panic's message would be lost with the alternate screen, so that is left first.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back(mouse);
            report(panic);
        }));
        let mode = Self { mouse };
        mode.take_over()?;
        Ok(mode)
    }

    /// Sets the modes, whatever a shell has done to them while the process was stopped.
    pub fn take_over(&self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        system::defer_signals(true);
        if !BORROWED.swap(true, SeqCst) {
            queue!(io::stdout(), EnterAlternateScreen)?;
        }
        system::mark_pastes(true)?;
        system::report_mouse(self.mouse, true)
    }

    /// Gives the terminal back and stops, as Ctrl-Z does. It must be taken over again afterwards.
    pub fn suspend(&self) {
        give_back(self.mouse);
        system::stop_until_resumed();
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        give_back(self.mouse);
    }
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn give_back(mouse: Mouse) {
    if BORROWED.swap(false, SeqCst) {
        let _ = system::report_mouse(mouse, false);
        let _ = system::mark_pastes(false);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, SetAttribute(Attribute::Reset), Show);
        let _ = terminal::disable_raw_mode();
        system::defer_signals(false);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::{Mouse, RawMode};
    use test_terminal::{vt100, CommandBuilder, Terminal};

    const IN_TERMINAL: &str = "ESPEJOS_TEST_IN_TERMINAL";

    /// The game has no way to panic on request, so this test runs itself again on a terminal.
    #[test]
    fn a_panic_restores_the_terminal_and_shows_its_message() {
        if std::env::var_os(IN_TERMINAL).is_some() {
            let _mode = RawMode::enter(Mouse::Drags).unwrap();
            assert!(crossterm::terminal::is_raw_mode_enabled().unwrap());
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut terminal = Terminal::start(command, 80, 80);
        assert_ne!(terminal.wait().unwrap(), 0);
        let parser = &terminal.parser;
        assert!(parser.screen().contents().contains("on purpose"));
        assert!(!parser.screen().alternate_screen());
        assert_eq!(parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(terminal.has_its_first_modes());
    }
}
