//! A report as the `results.json` of a Gradescope autograder, with a test for each rule.

use super::Marks;
use crate::judge::Verdict;
use serde_json::{json, Value};

/// With this format, Gradescope shows a student's output as it is, and never as HTML or Markdown.
const PLAIN: &str = "text";

/// Each test's points are a multiple of this. Such numbers are exact both in decimals and in binary,
/// so the maxima add up to exactly 100 in either.
const STEP: f64 = 1.0 / 64.0;

pub fn tests(marks: &Marks) -> Vec<Value> {
    let rounded = |points: f64| (points / STEP).round() * STEP;
    let mut total = 0.0;
    let judgements = marks.counted.judgements().iter().chain(marks.uncounted.judgements());
    let tests = judgements.map(|judgement| {
        let (rule, verdict) = (judgement.rule, judgement.verdict);
        // Rounding the running total, and not each share, keeps the errors from adding up.
        let before = rounded(total);
        total += marks.share(rule).1;
        let max_score = rounded(total) - before;
        let holds = matches!(verdict, Verdict::Ok | Verdict::Remark);
        let mut test = json!({
            "name": format!("{}: {}", rule.id, rule.title),
            "score": if holds { max_score } else { 0.0 },
            "max_score": max_score,
            "output": format!("{}\n{}", verdict.name(), judgement.detail).trim_end(),
            "output_format": PLAIN,
        });
        // Otherwise Gradescope would show a failed rule that has no points as passed.
        if !judgement.is_undecided() {
            test["status"] = if holds { "passed" } else { "failed" }.into();
        }
        test
    });
    tests.collect()
}

/// Gradescope needs a score, so a program that has none gets 0.
pub fn results(score: Option<f64>, output: &str, tests: Vec<Value>) -> String {
    let score = score.unwrap_or(0.0);
    let results =
        json!({ "score": score, "output": output, "output_format": PLAIN, "tests": tests });
    format!("{results:#}\n")
}
