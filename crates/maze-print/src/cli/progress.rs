//! A line on the terminal that counts, once the work has taken a second.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_UPDATE: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

/// One stage of the work. Its line is wiped when this is dropped.
pub struct Progress {
    stage: &'static str,
    total: usize,
    /// When to write next, unless stderr is no terminal.
    next_update: Option<Instant>,
    shown_length: usize,
}

impl Progress {
    /// A stage of `total` steps, in a run that began at `start`.
    pub fn new(stage: &'static str, total: usize, start: Instant) -> Self {
        let next_update = io::stderr().is_terminal().then_some(start + FIRST_UPDATE);
        Self { stage, total, next_update, shown_length: 0 }
    }

    pub fn report(&mut self, done: usize) {
        let now = Instant::now();
        if self.next_update.is_some_and(|time| time <= now) {
            let line = format!("{}: {done} of {}", self.stage, self.total);
            let _ = write!(io::stderr(), "\r{line}");
            (self.next_update, self.shown_length) = (Some(now + BETWEEN_UPDATES), line.len());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown_length > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown_length));
        }
    }
}
