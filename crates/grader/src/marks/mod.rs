//! Turns verdicts into a score by a rubric, and writes both as a report.

mod decision;
mod format;
mod gradescope;
mod junit;
mod rubric;

pub use decision::Decision;
pub use format::Format;
pub use rubric::{Criterion, Rubric};

use crate::grading::Findings;
use crate::judge::{Report, Rule, Verdict};
use crate::tool::Tool;
use std::collections::BTreeMap;

const NOT_RUST: &str = "the grader found no Rust project to check";

/// The verdicts on one program, and the points that they earn.
pub struct Marks {
    /// The rules that have a part in the totals and the exit status.
    pub counted: Report,
    /// The source rules that the rubric gives no points.
    pub uncounted: Report,
    /// The points that each rule earned and could have earned, by its id. An undecided rule and a
    /// rule without points are not here.
    points: BTreeMap<&'static str, (f64, f64)>,
    /// The ids of the rules that have points, but that the grader could not decide.
    pub undecided: Vec<&'static str>,
    build_command: Option<String>,
    other_code: Vec<String>,
    fails_simplest_case: bool,
}

impl Marks {
    pub fn new(tool: Tool, findings: Findings, rubric: &Rubric) -> Self {
        let fails_simplest_case = findings.fails_simplest_case(tool);
        let Findings { mut report, build_command, other_code } = findings;
        let (mut counted, mut uncounted) = (Vec::new(), Vec::new());
        let (mut points, mut undecided) = (BTreeMap::new(), Vec::new());
        for criterion @ &Criterion { rule, points: worth, is_strict } in &rubric.criteria {
            if criterion.counts() && report.on(rule).is_none() {
                report.add(rule, Verdict::NotJudged, NOT_RUST.into());
            }
            let Some(mut judgement) = report.on(rule).cloned() else { continue };
            if is_strict && judgement.verdict == Verdict::Remark {
                judgement.verdict = Verdict::Failed;
            }
            if worth > 0.0 && judgement.is_undecided() {
                undecided.push(rule.id);
            } else if worth > 0.0 {
                let holds = matches!(judgement.verdict, Verdict::Ok | Verdict::Remark);
                points.insert(rule.id, (if holds { worth } else { 0.0 }, worth));
            }
            if criterion.counts() { &mut counted } else { &mut uncounted }.push(judgement);
        }
        let [counted, uncounted] = [counted, uncounted].map(Report::from_iter);
        Self {
            counted,
            uncounted,
            points,
            undecided,
            build_command,
            other_code,
            fails_simplest_case,
        }
    }

    /// The score out of 100, to one decimal. There is none if no rule with points was decided.
    pub fn score(&self) -> Option<f64> {
        let earned: f64 = self.counted.judgements().iter().map(|it| self.share(it.rule).0).sum();
        (!self.points.is_empty()).then(|| (earned * 10.0).round() / 10.0)
    }

    /// What `rule` adds to the score, and the most that it could add.
    fn share(&self, rule: &Rule) -> (f64, f64) {
        let total: f64 = self.points.values().map(|(_, worth)| worth).sum();
        let scaled =
            |&(earned, worth): &(f64, f64)| (100.0 * earned / total, 100.0 * worth / total);
        self.points.get(rule.id).map_or((0.0, 0.0), scaled)
    }

    pub fn verdict(&self, rule: &Rule) -> Option<Verdict> {
        self.counted.on(rule).or(self.uncounted.on(rule)).map(|judgement| judgement.verdict)
    }

    /// A line on each thing that could change the score, and that only the teacher can decide.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        if self.fails_simplest_case {
            doubts.push("it fails the simplest case: check that this machine can run it".into());
        }
        if !self.undecided.is_empty() {
            let ids = self.undecided.join(", ");
            doubts.push(format!(
                "the grader could not decide some rules, which are left out of the score: {ids}"
            ));
        }
        if !self.other_code.is_empty() {
            let names = &self.other_code;
            doubts.push(format!("other code was handed in too, but not graded: {names:?}"));
        }
        doubts
    }

    /// The lines that open a report: the score, the first thing to mend, and any doubts.
    fn opening(&self, decision: &Decision) -> String {
        let mut score = decision.lines(self.score());
        if decision.mark.or(self.score()).is_none() {
            score.insert_str(0, "Score: none, since no rule with points was decided\n");
        }
        let mend = |rule: &Rule| format!("Mend first: {}: {}\n", rule.id, rule.title);
        let first_failure = |report: &Report| {
            let failure = report.with_verdict(Verdict::Failed).next()?;
            Some(format!("{}{:12}{}\n", mend(failure.rule), "", failure.cause()))
        };
        // The user may have skipped the failed rule that the others depend on.
        let first_cause = || self.counted.judgements().iter().find_map(|it| it.blocked_by);
        let advice = first_failure(&self.counted)
            .or_else(|| first_cause().map(mend))
            .or_else(|| first_failure(&self.uncounted))
            .unwrap_or("No rule failed.\n".into());
        let doubts = self.doubts().into_iter().map(|doubt| format!("For the teacher, {doubt}\n"));
        [score, advice].into_iter().chain(doubts).collect()
    }

    /// The text report from its first rule on.
    fn details(&self) -> String {
        let lines = |report: &Report| -> String {
            report.judgements().iter().map(ToString::to_string).collect()
        };
        let mut text = lines(&self.counted);
        if !self.uncounted.judgements().is_empty() {
            text += "\nThese source rules have no points, and are not in the totals:\n";
            text += &lines(&self.uncounted);
        }
        if let Some(command) = &self.build_command {
            text += &format!("\nTo repeat a case, first build as the grader did:\n  {command}\n");
        }
        format!("{text}\n{}\n", self.counted.totals())
    }
}
