//! How one student fared, and how the whole class did.

use super::gradebook::History;
use super::roster::Entry;
use crate::judge::{Rule, Verdict};
use crate::marks::{Decision, Marks, Rubric};
use crate::quote::printable;

/// With this many rules unjudged because of a failure, one fault may be costing far too much.
const MANY_UNJUDGED: usize = 5;

pub struct Student<'a> {
    pub entry: &'a Entry,
    /// The marks, or why the program could not be run.
    pub outcome: Result<Marks, String>,
    pub history: History,
    pub source: Source,
}

/// Where a student's verdicts come from.
pub enum Source {
    FirstRun,
    /// The program was run again, for this reason.
    AnotherRun(String),
    Record,
}

impl Student<'_> {
    pub fn decision(&self) -> &Decision {
        &self.history.decision
    }

    /// The teacher's mark, or else the grader's score.
    pub fn final_score(&self) -> Option<f64> {
        self.decision().mark.or(self.outcome.as_ref().ok().and_then(Marks::score))
    }

    pub fn verdict(&self, rule: &Rule) -> Option<Verdict> {
        self.outcome.as_ref().map_or(Some(Verdict::NotJudged), |marks| marks.verdict(rule))
    }

    pub fn has_passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|marks| !marks.counted.has_failure())
    }

    /// One line: how many rules have each verdict, or why the program was not graded.
    pub fn totals(&self) -> String {
        match &self.outcome {
            Ok(marks) => marks.counted.totals(),
            Err(reason) => {
                format!("not graded: {}", printable(reason.lines().next().unwrap_or_default()))
            }
        }
    }

    /// The score and the mark, in words.
    pub fn result(&self) -> String {
        let score = self.outcome.as_ref().ok().and_then(Marks::score);
        let mark = self.decision().mark.map(|mark| format!(", your mark {mark}"));
        score.map_or("no score".into(), |score| format!("score {score}"))
            + &mark.unwrap_or_default()
    }

    /// One line on this grading, and on how it differs from the last.
    pub fn progress(&self) -> String {
        let (result, last) = (self.result(), self.history.last_result.as_ref());
        let mut notes = Vec::new();
        match &self.source {
            Source::AnotherRun(reason) => notes.push(format!("run again, since {reason}")),
            Source::Record if last == Some(&result) => notes.push("unchanged".into()),
            Source::Record => notes.push("not run again".into()),
            Source::FirstRun => {}
        }
        notes.extend(last.filter(|last| **last != result).map(|last| format!("before: {last}")));
        let notes =
            if notes.is_empty() { String::new() } else { format!(" ({})", notes.join("; ")) };
        format!("{}: {}; {result}{notes}", self.entry.label, self.totals())
    }

    /// What the teacher has to decide, if there is anything.
    pub(super) fn review(&self, rubric: &Rubric) -> Option<String> {
        let mut flags = match (&self.outcome, self.decision().mark) {
            (Ok(marks), _) => self.flags_on_score(marks),
            (Err(_), None) => {
                vec!["the program could not be run: see the note, and type a mark".into()]
            }
            (Err(_), Some(_)) => Vec::new(),
        };
        if let Some(mark) = self.decision().mark {
            let has_changed = |rule: &&Rule| {
                let seen = self.history.verdicts_when_marked.get(rule.id);
                seen.zip(self.verdict(rule)).is_some_and(|(seen, now)| seen != now.name())
            };
            let changed =
                rubric.criteria.iter().map(|criterion| criterion.rule).filter(has_changed);
            let ids = Vec::from_iter(changed.map(|rule| rule.id)).join(", ");
            if !ids.is_empty() {
                flags.insert(0, format!("these verdicts changed after you typed the mark: {ids}"));
            }
            if self.decision().could_be_out_of(10.0) {
                flags.push(format!("your mark counts as {mark} out of 100, not out of 10"));
            }
        }
        flags.extend(self.entry.is_late.then(|| "the work was handed in late".into()));
        (!flags.is_empty()).then(|| flags.join("; "))
    }

    fn flags_on_score(&self, marks: &Marks) -> Vec<String> {
        let mut flags = marks.doubts();
        let unjudged = || marks.counted.with_verdict(Verdict::NotJudged);
        let blocked = unjudged().filter(|judgement| !judgement.is_undecided()).count();
        if blocked >= MANY_UNJUDGED {
            flags.push(format!("a failure kept {blocked} other rules from being judged, so the score may be too low"));
        }
        let ids = Vec::from_iter(unjudged().map(|judgement| judgement.rule.id)).join(", ");
        if flags.is_empty() && self.has_passed() && !ids.is_empty() {
            flags.push(format!("no rule failed, but these could not be judged: {ids}"));
        }
        flags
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
    let review = |student: &Student| {
        Some(format!("look at {}: {}", student.entry.label, student.review(rubric)?))
    };
    lines.extend(students.iter().filter_map(review));
    lines
}
