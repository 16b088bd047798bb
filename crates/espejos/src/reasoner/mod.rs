//! Deduces a board as a person would, from its 32 results and its number of mirrors alone.
//!
//! Each cell starts with five [`Candidates`], and each [`Step`] removes some by one of five rules:
//! count, groups, trace, route and suppose. Each rule has a file. The manual defines them, and
//! seeds depend on those definitions, so the code may change but not what it concludes.
//!
//! ```
//! use espejos::deal;
//! use espejos::reasoner::{solve, Level, Reason};
//!
//! let board = deal::by_level(Level::Easy, 5, 2026).expect("easy boards have 3 to 8 mirrors");
//! let solution = solve(&board.results(), 5);
//! assert_eq!(solution.level, Some(Level::Easy));
//! assert!(matches!(solution.steps[0].reason, Reason::Groups { .. }));
//! assert_eq!(solution.notes.to_string(), board.to_string());
//! ```

mod candidates;
mod count;
mod direct;
mod grouping;
mod groups;
mod level;
mod notes;
mod plan;
mod ray;
mod route;
mod step;
mod suppose;
#[cfg(test)]
mod tests;
mod trace;

pub use candidates::Candidates;
pub use grouping::{Group, Needs};
pub use level::Level;
pub use notes::Notes;
pub use step::{Reason, Step, WrongExit};

pub(crate) use candidates::CONTENTS;
pub(crate) use grouping::Grouping;
pub(crate) use level::grade;
pub(crate) use plan::next_step;
pub(crate) use ray::sure_path;
pub(crate) use step::Clues;

use crate::Results;

/// How far the rules get with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The steps that the answer needs, in order. None of them is a contradiction.
    pub steps: Vec<Step>,
    /// What is known after the last step.
    pub notes: Notes,
    /// The lowest level whose rules solve the board, or `None` if it is beyond them all.
    pub level: Option<Level>,
}

/// Deduces what it can about a board of `mirrors` mirrors that gives `results`.
pub fn solve(results: &Results, mirrors: usize) -> Solution {
    let clues = Clues { results: *results, mirrors };
    let level = grade(&clues, Level::Hard).map(|(level, _)| level);
    let steps = plan::needed_steps(&clues, &Notes::BLANK, level.unwrap_or(Level::Hard));
    let notes = steps.last().and_then(|step| step.after).unwrap_or(Notes::BLANK);
    Solution { steps, notes, level }
}
