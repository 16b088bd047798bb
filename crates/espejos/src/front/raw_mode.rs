//! Borrowing the terminal, and giving it back however the program ends.

use crossterm::cursor::Show;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

pub(super) const FATAL_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Whether the terminal is as the shell left it.
static UNTOUCHED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

/// The status that a shell reports for a process ended by `signal`.
pub(crate) fn status_for(signal: i32) -> u8 {
    128 + signal as u8
}

/// Makes fatal signals end the process at once whenever there is no terminal to give back: during
/// a deal, in a pipe, or while suspended.
pub(crate) fn exit_on_signals_while_untouched() -> io::Result<()> {
    FATAL_SIGNALS.into_iter().try_for_each(|signal| {
        let status = status_for(signal).into();
        signal_hook::flag::register_conditional_shutdown(signal, status, Arc::clone(&UNTOUCHED))
            .map(drop)
    })
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub(super) struct RawMode {
    mouse: bool,
}

impl RawMode {
    pub fn enter(mouse: bool) -> io::Result<Self> {
        // A panic's message would be lost with the alternate screen, so that is left first.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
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
        if UNTOUCHED.swap(false, SeqCst) {
            queue!(io::stdout(), EnterAlternateScreen)?;
        }
        if self.mouse {
            queue!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(())
    }

    /// Gives the terminal back and stops, as Ctrl-Z does, until the shell's `fg`. With no shell
    /// to do that, the system ignores the signal.
    pub fn suspend(&self) -> io::Result<()> {
        restore();
        // The whole process group must stop, or a script that started the game would keep the shell
        // waiting. The standard library cannot signal a group. If this fails, the game just goes on.
        let _ = Command::new("/bin/sh").args(["-c", "kill -s TSTP 0"]).status();
        self.take_over()
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore() {
    if !UNTOUCHED.load(SeqCst) {
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, DisableMouseCapture, plain, Show);
        let _ = terminal::disable_raw_mode();
        UNTOUCHED.store(true, SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use super::RawMode;
    use portable_pty::{native_pty_system, CommandBuilder, PtySize};
    use std::io::Read;

    const IN_TERMINAL: &str = "ESPEJOS_TEST_IN_TERMINAL";

    /// The game has no way to panic on request, so this test runs itself again on a terminal.
    #[test]
    fn a_panic_restores_the_terminal_and_shows_its_message() {
        if std::env::var_os(IN_TERMINAL).is_some() {
            let _mode = RawMode::enter(true).unwrap();
            assert!(crossterm::terminal::is_raw_mode_enabled().unwrap());
            panic!("on purpose");
        }
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = terminal.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut output = Vec::new();
        terminal.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let side = 80.try_into().unwrap();
        let mut parser = vt100::Parser::new(side, side, 0);
        parser.process(&output);
        assert!(parser.screen().contents().contains("on purpose"));
        assert!(!parser.screen().alternate_screen());
        assert_eq!(parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(terminal.master.get_termios(), modes_before);
    }
}
