//! The source rules as rules of a report, each with one verdict.

use super::note::{Note, Standard};
use crate::judge::{Report, Rule, Verdict, Weight};
use crate::quote::printable;
use std::path::Path;

/// How many places a report shows for one rule.
const SHOWN_NOTES: usize = 10;

const RESTRICTIONS: &str = "Restricciones";
const REQUIREMENTS: &str = "Requerimientos no funcionales";

pub const PANICS: &Rule =
    &rule("source-panics", "the program has no unwrap, expect, panic! or exit", RESTRICTIONS);
pub const UNSAFE: &Rule = &rule("source-unsafe", "the source has no unsafe", REQUIREMENTS);
pub const CRATES: &Rule = &rule("source-crates", "no outside crate is used", REQUIREMENTS);
pub const LENGTH: &Rule = &rule("source-length", "a function has at most 30 lines", REQUIREMENTS);
pub const FILES: &Rule = &rule("source-files", "each type has a file of its own", REQUIREMENTS);
pub const DOCS: &Rule = &rule("source-docs", "functions and types have doc comments", REQUIREMENTS);
pub const TESTS: &Rule =
    &rule("source-tests", "there are unit tests and integration tests", REQUIREMENTS);

pub const RULES: &[&Rule] = &[PANICS, UNSAFE, CRATES, LENGTH, FILES, DOCS, TESTS];

const fn rule(id: &'static str, title: &'static str, basis: &'static str) -> Rule {
    Rule { id, weight: Weight::Required, title, basis }
}

/// The verdict on each source rule for the Rust project in `folder`.
pub fn report(folder: &Path) -> Report {
    let notes = super::check(folder, Standard::Assignment).map_err(|error| {
        let cause = format!("{error:#}").replace(&format!("{}/", folder.display()), "");
        Vec::from_iter(cause.lines().map(printable)).join("\n")
    });
    let mut report = Report::default();
    for rule in RULES {
        let (verdict, detail) = match &notes {
            Ok(notes) => verdict(notes.iter().filter(|note| note.rule == Some(rule.id)).collect()),
            Err(cause) => (Verdict::NotJudged, cause.clone()),
        };
        report.add(rule, verdict, detail);
    }
    report
}

fn verdict(mut notes: Vec<&Note>) -> (Verdict, String) {
    notes.sort_by_key(|note| !note.is_breach);
    let verdict = match notes.first() {
        None => Verdict::Ok,
        Some(note) if note.is_breach => Verdict::Failed,
        Some(_) => Verdict::Remark,
    };
    let mut lines: Vec<String> =
        notes.iter().take(SHOWN_NOTES).map(|note| note.line_from(Path::new(""))).collect();
    if notes.len() > SHOWN_NOTES {
        lines
            .push(format!("and {} more, which `grader source .` lists", notes.len() - SHOWN_NOTES));
    }
    (verdict, lines.join("\n"))
}
