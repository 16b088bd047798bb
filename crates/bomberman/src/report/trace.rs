//! `--trace`: the chain, in words. An arm that passes over `b` and then `c` lights both here. In
//! `--explain`, `b` explodes first, and may reach `c` before that arm does.

use super::words;
use crate::blast::{Detonation, Event};
use std::io::{self, Write};

/// Prints a line for each bomb lit and each life taken.
pub(crate) struct Trace<Output> {
    output: Output,
    /// The first failure to print, after which nothing more is tried.
    printed: io::Result<()>,
}

impl<Output: Write> Trace<Output> {
    /// A trace with nothing to tell yet.
    pub fn new(output: Output) -> Self {
        Self { output, printed: Ok(()) }
    }

    /// Prints the line for `event`, if it has one.
    pub fn record(&mut self, event: Event) {
        if self.printed.is_err() {
            return;
        }
        self.printed = match event {
            Event::Swept { .. } | Event::Lit { by: None, .. } => Ok(()),
            Event::Lit { bomb, by: Some(by) } => writeln!(self.output, "{by} -> {bomb}"),
            Event::Hit { enemy, by, lives_left } => {
                writeln!(self.output, "{by} {}", words::hits(enemy, lives_left))
            }
        };
    }

    /// Prints the totals.
    pub fn finish(mut self, detonation: &Detonation) -> io::Result<()> {
        self.printed?;
        writeln!(self.output, "{}", words::totals(detonation))
    }
}
