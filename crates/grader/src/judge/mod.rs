//! Runs one program against the rules of its assignment, and gives a [`Report`].
//!
//! Two habits keep the verdicts fair. A rule fails only where the assignment requires it.
//! And causes are looked for first: once a fault has failed its own rule, the later rules work
//! around it or are not judged.

mod bomberman;
mod candidate;
mod laberinto;
mod report;
mod rule;
mod selection;
mod sheet;

pub use self::laberinto::grade_picture;
pub use candidate::Candidate;
pub use report::{Report, Verdict};
pub use rule::{Rule, Weight};
pub use selection::Selection;

use anyhow::Result;
use sheet::Sheet;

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
    let mut sheet = Sheet::new(selection);
    match tool {
        Tool::Laberinto => laberinto::grade(candidate, &mut sheet)?,
        Tool::Bomberman => bomberman::grade(candidate, &mut sheet)?,
    }
    Ok(sheet.into_report())
}
