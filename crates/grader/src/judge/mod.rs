//! Runs one program against the rules of its assignment, and gives a [`Report`].
//!
//! A rule fails only where the assignment requires it, and holds only if a case that could have
//! failed it was run. Each judge lists its rules with their cases and what they depend on, and
//! [`schedule`] decides what runs, so that one fault gives one failure.

mod bomberman;
mod candidate;
mod clock;
mod laberinto;
mod report;
mod rule;
mod schedule;
mod selection;
mod sheet;

pub use self::laberinto::grade_picture;
pub use candidate::Candidate;
pub use report::{Report, Verdict};
pub use rule::{Rule, Weight};
pub use selection::Selection;

use anyhow::Result;

/// An assignment that can be graded.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Tool {
    Laberinto,
    Bomberman,
}

impl Tool {
    /// Its rules, in the order of a report.
    pub fn rules(self) -> &'static [&'static Rule] {
        match self {
            Self::Laberinto => laberinto::RULES,
            Self::Bomberman => bomberman::RULES,
        }
    }
}

/// Judges `candidate`. It is an error only if the program cannot be run at all.
pub fn grade(tool: Tool, candidate: &Candidate, selection: &Selection) -> Result<Report> {
    match tool {
        Tool::Laberinto => laberinto::grade(candidate, selection),
        Tool::Bomberman => bomberman::grade(candidate, candidate.time_limit(), selection),
    }
}
