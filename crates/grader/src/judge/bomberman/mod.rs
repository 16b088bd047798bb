//! Grades a `bomberman`. The reference program's library gives the right answers.

mod adaptation;
mod blasts;
mod errors;
mod exam;
mod files;
mod fire;
#[cfg(test)]
mod mutants;
mod panics;
mod puzzle;
mod random;
mod rules;
mod scenes;
mod start;
mod trial;

pub use rules::{RULES, RUNS};

use super::report::Report;
use super::schedule;
use super::selection::Selection;
use anyhow::Result;
use exam::Exam;
use rules::{FINAL_NEWLINE, OUTPUT_FILE};
use std::time::Duration;
use trial::Program;

type Step<'a> = schedule::Step<Exam<'a>>;
type Case<'a> = schedule::Case<Exam<'a>>;

pub fn grade(program: &dyn Program, limit: Duration, selection: &Selection) -> Result<Report> {
    // The steps with the most cases come last, where a slow program has the least to lose.
    let later_steps = [files::steps(), errors::steps(), blasts::steps(), panics::steps()];
    let later_steps = later_steps.into_iter().flatten();
    let mut plan = start::steps();
    plan.extend(later_steps.map(|step| step.needs(&[OUTPUT_FILE]).follows(&[FINAL_NEWLINE])));
    schedule::run(&plan, &mut Exam::new(program, limit), selection)
}
