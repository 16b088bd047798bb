//! Deduces a board as a person would, from its 32 results and its number of mirrors alone.
//!
//! Each cell starts with five [`Candidates`], and each [`Step`] removes some by one of five rules:
//! count, groups, trace, route and suppose. Each rule has a file. The crate's page defines them, and
//! seeds depend on those definitions, so the code may change but not what it concludes.

mod beams;
mod candidates;
mod count;
mod direct;
mod easiest;
mod followed;
mod groups;
mod level;
mod notes;
mod plan;
mod route;
mod step;
mod suppose;
#[cfg(test)]
mod tests;
mod trace;

pub use beams::{Beams, Group, Needs};
pub use candidates::{Candidates, CONTENTS};
pub use direct::DirectRule;
pub use easiest::easiest_step;
pub use followed::sure_path;
pub use level::{grade, Level};
pub use notes::Notes;
pub use route::{ways, Way};
pub use step::{Clues, Reason, Step, WrongExit};
pub use suppose::step as supposition;

/// How far the rules get with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The steps that the answer needs, in order. None of them is a contradiction.
    pub steps: Vec<Step>,
    /// What is known after the last step.
    pub notes: Notes,
    /// The lowest level whose rules solve the board, or `None` if it is beyond them all.
    pub level: Option<Level>,
}

/// Deduces what it can about the board that gave `clues`.
pub fn solve(clues: &Clues) -> Solution {
    let level = grade(clues, Level::Hard).map(|(level, _)| level);
    let steps = plan::needed_steps(clues, level.unwrap_or(Level::Hard));
    let notes = steps.last().and_then(|step| step.after).unwrap_or(Notes::BLANK);
    Solution { steps, notes, level }
}
