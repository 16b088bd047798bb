//! A line on the terminal that counts, once the work has taken a second.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const FIRST_UPDATE: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

/// One stage of the work, which several threads may share. Its line is wiped when it is dropped.
pub struct Progress(Mutex<Counter>);

struct Counter {
    stage: &'static str,
    done: usize,
    total: usize,
    /// When to write next, unless stderr is no terminal.
    next_update: Option<Instant>,
    shown_length: usize,
}

impl Progress {
    /// A stage of `total` steps, in a run that began at `start`.
    pub fn new(stage: &'static str, total: usize, start: Instant) -> Self {
        let next_update = io::stderr().is_terminal().then_some(start + FIRST_UPDATE);
        Self(Mutex::new(Counter { stage, done: 0, total, next_update, shown_length: 0 }))
    }

    pub fn count_one(&self) {
        let (mut counter, now) = (self.0.lock().expect("counting cannot panic"), Instant::now());
        counter.done += 1;
        if counter.next_update.is_some_and(|time| time <= now) {
            let line = format!("{}: {} of {}", counter.stage, counter.done, counter.total);
            let _ = write!(io::stderr(), "\r{line}");
            (counter.next_update, counter.shown_length) = (Some(now + BETWEEN_UPDATES), line.len());
        }
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        if self.shown_length > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown_length));
        }
    }
}
