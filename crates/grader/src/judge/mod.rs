//! Runs one program against the rules of its assignment, and gives a [`Report`].
//!
//! A rule fails only where the assignment requires it, and passes only if a case that could have
//! failed it was run. Each judge lists its rules with their cases and what they depend on, and
//! [`schedule`] decides what runs, so that one fault gives one failure.

pub mod bomberman;
mod candidate;
mod clock;
mod finding;
pub mod laberinto;
mod report;
mod rule;
mod schedule;
mod scope;
mod selection;
mod verdicts;

pub use candidate::Candidate;
pub use report::{Report, Verdict};
pub(crate) use rule::rules;
pub use rule::{Rule, RuleKind};
pub use selection::{rules_with_ids, Selection};
