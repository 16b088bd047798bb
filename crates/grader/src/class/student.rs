//! How one student fared, and how the whole class did.

use super::roster::label;
use crate::judge::Verdict;
use crate::marks::{Marks, Rubric};
use crate::quote::printable;
use std::ffi::OsString;

pub struct Student {
    pub name: OsString,
    /// The marks, or why the program could not be run.
    pub outcome: Result<Marks, String>,
    /// Whether the verdicts come from an earlier grading.
    pub is_unchanged: bool,
    /// The name of the student's record, unless the files could not be read.
    pub(super) fingerprint: Option<String>,
}

impl Student {
    pub fn label(&self) -> String {
        label(&self.name)
    }

    pub fn has_passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|marks| !marks.counted.has_failure())
    }

    /// One line: the totals and the score, or why there are none.
    pub fn summary(&self) -> String {
        match &self.outcome {
            Ok(marks) => {
                let score = marks.score().map(|score| format!("; score {score}"));
                marks.counted.totals() + &score.unwrap_or_default()
            }
            Err(reason) => {
                format!("not graded: {}", printable(reason.lines().next().unwrap_or_default()))
            }
        }
    }

    /// What the teacher has to decide, if there is anything.
    pub(super) fn review(&self) -> Option<String> {
        let Ok(marks) = &self.outcome else { return Some("not graded".into()) };
        let doubts = marks.doubts();
        if !doubts.is_empty() {
            return Some(doubts.join("; "));
        }
        let not_judged = marks.counted.with_verdict(Verdict::NotJudged);
        let ids: Vec<&str> = not_judged.map(|judgement| judgement.rule.id).collect();
        (self.has_passed() && !ids.is_empty()).then(|| format!("not judged: {}", ids.join(", ")))
    }
}

/// The lines that sum up the class: the totals, the failures on each rule, and whom to look at.
pub fn summary(rubric: &Rubric, students: &[Student]) -> Vec<String> {
    let graded: Vec<&Marks> = students.iter().flat_map(|student| &student.outcome).collect();
    let passed = students.iter().filter(|student| student.has_passed()).count();
    let (failed, ungraded) = (graded.len() - passed, students.len() - graded.len());
    let mut lines =
        vec![format!("{passed} with no failure, {failed} with failures, {ungraded} not graded")];
    for criterion in &rubric.criteria {
        let rule = criterion.rule;
        let count = graded.iter().filter(|it| it.verdict(rule) == Some(Verdict::Failed)).count();
        if count > 0 {
            let remark = if criterion.counts() { "" } else { " (no points)" };
            lines.push(format!("{count:>4} failed {}: {}{remark}", rule.id, rule.title));
        }
    }
    let review =
        |student: &Student| Some(format!("look at {}: {}", student.label(), student.review()?));
    lines.extend(students.iter().filter_map(review));
    lines
}
