//! The class as a CSV table: a row for each student, and a column for each rule.

use super::student::Student;
use crate::judge::{Report, Rule, Verdict};
use crate::quote::printable;

/// Without this mark, Excel reads the accents in a name as some other encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv(rules: &[&Rule], students: &[Student]) -> String {
    let ids = rules.iter().map(|rule| rule.id);
    let header: Vec<&str> =
        ["student"].into_iter().chain(ids).chain(["failures", "unjudged", "note"]).collect();
    let mut lines = vec![header.join(",")];
    for student in students {
        let mut row = vec![as_text(&student.name.to_string_lossy())];
        row.extend(rules.iter().map(|rule| student.verdict(rule.id).name().to_owned()));
        // A student who was not graded has no counts, so that nobody takes them for a clean sheet.
        row.extend(match &student.outcome {
            Ok(report) => {
                let count = |verdict| report.with_verdict(verdict).count().to_string();
                [count(Verdict::Failed), count(Verdict::NotJudged), note(report)]
            }
            Err(_) => [String::new(), String::new(), as_text(&student.summary())],
        });
        lines.push(row.join(","));
    }
    format!("{BYTE_ORDER_MARK}{}\r\n", lines.join("\r\n"))
}

/// The first line of the first failure, or else of the first rule that was not judged.
fn note(report: &Report) -> String {
    let first = |verdict| report.with_verdict(verdict).next();
    first(Verdict::Failed).or(first(Verdict::NotJudged)).map_or_else(String::new, |judgement| {
        let cause = judgement.detail.lines().next().unwrap_or_default();
        as_text(&format!("{}: {cause}", judgement.rule.id))
    })
}

/// A field that a spreadsheet keeps as text. An apostrophe goes before what it could take for a
/// formula, a number, a date or a truth value.
fn as_text(text: &str) -> String {
    let is_truth_value = ["true", "false"].contains(&text.to_lowercase().as_str());
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    // The one letter that a number can have is the e of its exponent.
    let is_numeric = !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c))
        && text.contains(|c: char| c.is_ascii_digit());
    let guard = if is_truth_value || is_formula || is_numeric { "'" } else { "" };
    format!("\"{guard}{}\"", printable(text).replace('"', "\"\""))
}
