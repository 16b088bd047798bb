//! Turns the notes on a project into one verdict for each source rule.

use super::note::{Note, Standard};
use super::rules::RULES;
use crate::judge::{Report, Verdict};
use crate::quote::printable_lines;
use std::path::Path;

/// How many places a report shows for one rule.
const SHOWN_NOTES: usize = 10;

/// The verdict on each source rule for the Rust project in `folder`.
pub fn report(folder: &Path) -> Report {
    let notes = super::check(folder, Standard::Assignment)
        .map_err(|error| printable_lines(&error).replace(&format!("{}/", folder.display()), ""));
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
