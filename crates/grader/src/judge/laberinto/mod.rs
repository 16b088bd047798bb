//! Grades a `laberinto`: what it generates, what it refuses, and what it draws.

mod arguments;
mod exam;
mod file;
mod generating;
mod mazes;
mod pictures;
mod rules;
mod solving;

pub use rules::{GENERATES, RULES, SOLVES};

use super::candidate::Candidate;
use super::report::Report;
use super::rule::Rule;
use super::schedule;
use super::selection::Selection;
use super::verdicts::Verdicts;
use anyhow::Result;
use exam::Exam;
use laberinto::Maze;
use rules::*;

type Step<'a> = schedule::Step<Exam<'a>>;
type Case<'a> = schedule::Case<Exam<'a>>;

pub fn grade(candidate: &Candidate, selection: &Selection) -> Result<Report> {
    let mut plan = Vec::new();
    plan.extend(generating::steps());
    plan.extend(arguments::steps());
    plan.extend(solving::steps());
    // Large mazes come last, since they may take all the time that is left.
    plan.extend([generating::largest(), solving::sizes()]);

    let valid_mazes = [SOLVES, SOLVES_RECTANGLES, SOLVES_SIZES, SEALED_ROOM, TWO_DOOR_CORNER];
    plan.extend([WELL_FORMED, XMLNS].map(|rule| observed(rule).follows(&valid_mazes)));
    plan.push(observed(SPEED).follows(&[LARGEST, SOLVES_SIZES]));
    plan.extend([NO_EXCEPTION, EXIT_STATUS, STREAMS].map(|rule| observed(rule).follows(RULES)));
    schedule::run(&plan, &mut Exam::new(candidate), selection)
}

/// A step that runs nothing, for a rule that is judged on the runs of other rules' cases.
fn observed<'a>(rule: &'static Rule) -> Step<'a> {
    Step::once(rule, move |exam| Ok(exam.observed(rule)))
}

/// Judges one picture of `maze`.
pub fn grade_picture(maze: &Maze, svg: &[u8]) -> Report {
    let mut verdicts = Verdicts::new(vec![WELL_FORMED, XMLNS, WALLS, ROUTE]);
    for (rule, finding) in [pictures::markup(svg), pictures::content(svg, maze)].concat() {
        verdicts.record(rule, finding);
    }
    verdicts.into_report()
}
