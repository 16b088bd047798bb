//! Runs a program on a pseudo-terminal, for the tests and the golden files.

#![cfg(unix)]
#![forbid(unsafe_code)]

pub use portable_pty::{self, CommandBuilder};
pub use vt100;

use portable_pty::{native_pty_system, Child, MasterPty, PtySize};
use std::io::{self, Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Only a program that is stuck runs this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A running program, and the screen that its output has made so far.
pub struct Terminal {
    pub device: Box<dyn MasterPty>,
    pub keyboard: Box<dyn Write>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// All the output that has been read.
    pub written: Vec<u8>,
    output: Receiver<Vec<u8>>,
    first_modes: String,
    started: Instant,
}

impl Terminal {
    /// Starts `command` in a window of that size. It panics if the system has no terminal to give.
    pub fn start(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let size = PtySize { cols, rows, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).expect("a pseudo-terminal");
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).expect("a program that starts");
        let mut reader = pair.master.try_clone_reader().expect("the terminal's output");
        let keyboard = pair.master.take_writer().expect("the terminal's input");
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let [rows, cols] =
            [rows, cols].map(|count| NonZeroU16::new(count).unwrap_or(NonZeroU16::MIN));
        let parser = vt100::Parser::new(rows, cols, 0);
        Self {
            device: pair.master,
            keyboard,
            child,
            parser,
            written: Vec::new(),
            output,
            first_modes,
            started: Instant::now(),
        }
    }

    /// Waits for more output, and tells whether there was any before the program ended.
    pub fn read(&mut self) -> io::Result<bool> {
        match self.output.recv_timeout(PATIENCE.saturating_sub(self.started.elapsed())) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.written.extend(bytes);
                Ok(true)
            }
            Err(RecvTimeoutError::Disconnected) => Ok(false),
            Err(RecvTimeoutError::Timeout) => {
                let screen = self.parser.screen().contents();
                Err(io::Error::other(format!("the program is still running at\n{screen}")))
            }
        }
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn wait(&mut self) -> io::Result<u32> {
        while self.read()? {}
        Ok(self.child.wait()?.exit_code())
    }

    /// Whether echo, line editing and the other modes are as they were before the program started.
    pub fn has_its_first_modes(&self) -> bool {
        format!("{:?}", self.device.get_termios()) == self.first_modes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
