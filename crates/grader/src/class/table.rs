//! The class as a table: a row for each student, and a column for each rule.

use super::student::Student;
use super::typed::{COMMENT, COMPUTED, ID, MARK, SCORE, STUDENT};
use crate::judge::Verdict;
use crate::marks::{Criterion, Decision, Marks, Rubric};

pub struct Column {
    pub heading: &'static str,
    /// One for each student.
    pub cells: Vec<Cell>,
}

pub enum Cell {
    Empty,
    /// Text that may come from a student.
    Text(String),
    Number(f64),
    Id(u64),
    Verdict(Verdict),
}

/// Scripts pick columns by their places, so a new one goes at the end.
pub fn columns(rubric: &Rubric, students: &[Student]) -> Vec<Column> {
    let column = |heading, cell: &dyn Fn(&Student) -> Option<Cell>| Column {
        heading,
        cells: students.iter().map(|student| cell(student).unwrap_or(Cell::Empty)).collect(),
    };
    // A student who was not graded has no numbers, so that nobody takes them for a result.
    let number = |heading, number: &dyn Fn(&Marks) -> Option<f64>| {
        column(heading, &|student| number(student.outcome.as_ref().ok()?).map(Cell::Number))
    };
    let count = |heading, verdict| {
        number(heading, &|marks| Some(marks.counted.with_verdict(verdict).count() as f64))
    };
    let verdicts = |criterion: &Criterion| {
        column(criterion.rule.id, &|student| student.verdict(criterion.rule).map(Cell::Verdict))
    };
    let (on_source, on_runs): (Vec<&Criterion>, Vec<&Criterion>) =
        rubric.criteria.iter().partition(|criterion| criterion.is_on_source());

    let mut columns =
        vec![column(STUDENT, &|student| Some(Cell::Text(student.entry.name.clone())))];
    columns.extend(on_runs.into_iter().map(verdicts));
    columns.extend([
        count("failures", Verdict::Failed),
        count("unjudged", Verdict::NotJudged),
        column("note", &|student| note(student).map(Cell::Text)),
        column(SCORE, &|student| student.final_score().map(Cell::Number)),
        column("review", &|student| student.review(rubric).map(Cell::Text)),
    ]);
    columns.extend(on_source.into_iter().map(verdicts));
    columns.extend([
        column(ID, &|student| student.entry.id.map(Cell::Id)),
        column(MARK, &|student| {
            let Decision { mark, names_scale, .. } = student.decision();
            mark.map(
                |it| if *names_scale { Cell::Text(format!("{it}/100")) } else { Cell::Number(it) },
            )
        }),
        column(COMMENT, &|student| {
            Some(student.decision().comment.clone()).filter(|it| !it.is_empty()).map(Cell::Text)
        }),
        number(COMPUTED, &Marks::score),
    ]);
    columns
}

/// The first line of the first failure, or else of the first rule that was not judged.
fn note(student: &Student) -> Option<String> {
    let Ok(marks) = &student.outcome else { return Some(student.totals()) };
    let first = |verdict| marks.counted.with_verdict(verdict).next();
    first(Verdict::Failed).or(first(Verdict::NotJudged)).map(|judgement| judgement.headline())
}
