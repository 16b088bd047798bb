//! A report as the `results.json` of a Gradescope autograder, with a test for each rule.

use super::Marks;
use crate::judge::Verdict;
use serde_json::{json, Value};

/// With this format, Gradescope shows a student's output as it is, and never as HTML or Markdown.
const PLAIN: &str = "text";

pub fn report(marks: &Marks) -> Value {
    let judgements = marks.counted.judgements().iter().chain(marks.uncounted.judgements());
    let tests = judgements.map(|judgement| {
        let (rule, verdict) = (judgement.rule, judgement.verdict);
        let (score, max_score) = marks.share(rule);
        let is_kept = matches!(verdict, Verdict::Ok | Verdict::Remark);
        let mut test = json!({
            "name": format!("{}: {}", rule.id, rule.title),
            "score": rounded(score),
            "max_score": rounded(max_score),
            "output": format!("{}\n{}", verdict.name(), judgement.detail).trim_end(),
            "output_format": PLAIN,
        });
        // Otherwise Gradescope would show a failed rule that has no points as passed.
        if !judgement.is_undecided() {
            test["status"] = if is_kept { "passed" } else { "failed" }.into();
        }
        test
    });
    results(marks.score().unwrap_or(0.0), &marks.opening(), tests.collect())
}

/// Gradescope needs a score, even for a program that did not run.
pub fn not_graded(text: &str) -> Value {
    results(0.0, text, Vec::new())
}

fn results(score: f64, output: &str, tests: Vec<Value>) -> Value {
    json!({ "score": score, "output": output, "output_format": PLAIN, "tests": tests })
}

fn rounded(points: f64) -> f64 {
    (points * 1e4).round() / 1e4
}
