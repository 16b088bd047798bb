//! Grades a `laberinto`: what it generates, what it refuses, and what it draws.

mod arguments;
mod exam;
mod file;
mod generating;
mod mazes;
mod mistakes;
mod pictures;
mod rules;
mod solving;

pub use rules::RULES;

use super::candidate::Candidate;
use super::report::Report;
use super::selection::Selection;
use super::sheet::Sheet;
use anyhow::Result;
use exam::Exam;
use laberinto::Maze;
use rules::{GENERATES, SOLVES};

/// Refusing bad input means nothing from a program that refuses everything. So each half of the
/// assignment is judged further only if its plainest case works.
pub fn grade(candidate: &Candidate, sheet: &mut Sheet) -> Result<()> {
    let mut exam = Exam { candidate, sheet };
    if generating::judge(&mut exam)? {
        arguments::judge(&mut exam)?;
    } else {
        exam.sheet.leave(&generating::DEPENDENT_RULES, GENERATES);
    }
    if !solving::judge(&mut exam)? {
        exam.sheet.leave(RULES, SOLVES);
    }
    Ok(())
}

/// Judges one picture of `maze`.
pub fn grade_picture(maze: &Maze, svg: &[u8]) -> Result<Report> {
    let selection = Selection::new(&pictures::PICTURE_RULES, &[], &[], &[])?;
    let mut sheet = Sheet::new(&selection);
    pictures::judge_markup(&mut sheet, svg, None);
    pictures::judge_content(&mut sheet, svg, maze, None);
    Ok(sheet.into_report())
}
