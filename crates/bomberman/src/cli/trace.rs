//! `--trace`: the chain, in words.

use crate::blast::Event;
use crate::board::{Board, Cell};
use std::io::{self, Write};

/// Prints a line for each bomb lit and each life taken, and keeps the totals.
pub(super) struct Trace<Output> {
    output: Output,
    /// The first failure to print, after which nothing more is tried.
    printed: io::Result<()>,
    bombs: usize,
    lives: usize,
    fallen: usize,
}

impl<Output: Write> Trace<Output> {
    /// A trace with nothing to tell yet.
    pub fn new(output: Output) -> Self {
        Self { output, printed: Ok(()), bombs: 0, lives: 0, fallen: 0 }
    }

    /// Tells of `event`.
    pub fn record(&mut self, event: Event) {
        if self.printed.is_ok() {
            self.printed = self.print(event);
        }
    }

    /// Counts `event`, and prints its line if it has one.
    fn print(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Swept { .. } => Ok(()),
            Event::Lit { bomb, by } => {
                self.bombs = self.bombs.saturating_add(1);
                by.map_or(Ok(()), |by| writeln!(self.output, "{by} -> {bomb}"))
            }
            Event::Hit { enemy, by, lives_left } => {
                self.lives = self.lives.saturating_add(1);
                write!(self.output, "{by} hits the enemy at {enemy}: ")?;
                if lives_left > 0 {
                    let lives = counted(lives_left.into(), "life", "lives");
                    return writeln!(self.output, "{lives} left");
                }
                self.fallen = self.fallen.saturating_add(1);
                writeln!(self.output, "it falls")
            }
        }
    }

    /// Prints the totals, given the final board.
    pub fn finish(mut self, board: &Board) -> io::Result<()> {
        self.printed?;
        let is_enemy = |cell: &&Cell<u8>| matches!(cell, Cell::Enemy(_));
        let verdict = match board.cells.cells().iter().filter(is_enemy).count() {
            0 if self.fallen == 0 => "there was no enemy".to_owned(),
            0 => "every enemy fell".to_owned(),
            standing => counted(standing, "enemy still stands", "enemies still stand"),
        };
        let bombs = counted(self.bombs, "bomb", "bombs");
        let lives = counted(self.lives, "life", "lives");
        let fallen = counted(self.fallen, "enemy", "enemies");
        writeln!(self.output, "{bombs} detonated, {lives} taken, {fallen} defeated: {verdict}")
    }
}

/// A number and the words that agree with it.
fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
