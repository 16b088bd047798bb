//! The rules about paths, line ends and the form of a result.

use super::exam::Exam;
use super::rules::*;
use super::trial::{Invocation, Place, Trial, FOLDER, OLD_TEXT};
use super::Step;
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use crate::quote::excerpt;
use anyhow::Result;
use limited_run::Ending;

type Change = fn(&mut Invocation);

pub fn steps<'a>() -> Vec<Step<'a>> {
    let path = |rule, change: Change| {
        Step::once(rule, move |exam| takes_path(exam, rule, change)).explained_by(&[OUTPUT_FILE])
    };
    vec![
        path(INPUT_PATH, |invocation| invocation.input.name = "graded-in/graded.txt"),
        path(ABSOLUTE_PATH, |invocation| invocation.folder.is_absolute = true),
        // An absolute input is in another folder too.
        path(ABSOLUTE_PATH, |invocation| invocation.input.is_absolute = true).needs(&[INPUT_PATH]),
        path(RELATIVE_PATH, |invocation| invocation.folder.is_absolute = false),
        path(TRAILING_SLASH, |invocation| invocation.folder.name = FOLDER),
        path(NEW_FOLDER, |invocation| invocation.folder_exists = false),
        path(OLD_RESULT, |invocation| invocation.old_output = Some(OLD_TEXT)),
        Step::once(CRLF, |exam| takes(exam, |invocation| invocation.has_crlf = true)),
        form(SPACING, |trial, expected| {
            let answer = trial.answer().filter(|&answer| answer != expected)?;
            Some(format!("it wrote \"{}\"", excerpt(answer.escape_ascii().to_string().as_bytes())))
        }),
        form(QUIET, |Trial { run, .. }, _| {
            let is_quiet = run.stdout.is_empty() && run.stderr.is_empty();
            (!is_quiet).then(|| "a right result comes with printed text".into())
        }),
        form(EXIT_STATUS, |Trial { run, .. }, _| {
            let fault = format!("a result exits with status {}", run.ending);
            (run.ending != Ending::Status(0)).then_some(fault)
        }),
    ]
}

fn takes(exam: &mut Exam, change: Change) -> Result<Finding> {
    Ok(exam.run_base_puzzle(change)?.finding(&exam.base_puzzle.answer()))
}

/// A program that does not use the output folder as the assignment says would pass some of these
/// cases without heeding the path at all.
fn takes_path(exam: &mut Exam, rule: &Rule, change: Change) -> Result<Finding> {
    let can_tell = if [TRAILING_SLASH, NEW_FOLDER, OLD_RESULT].contains(&rule) {
        exam.makes_the_output_file()
    } else {
        matches!(&exam.place, Place::File(path) if path.starts_with(FOLDER))
    };
    if can_tell {
        takes(exam, change)
    } else {
        Ok(Finding::Blocked(OUTPUT_FILE))
    }
}

/// A step on how a right result is given. `fault` gets the run and the reference's answer.
fn form<'a>(rule: &'static Rule, fault: fn(&Trial, &[u8]) -> Option<String>) -> Step<'a> {
    Step::once(rule, move |exam| {
        let (trial, expected) = (exam.run_base_puzzle(|_| {})?, exam.base_puzzle.answer());
        if !trial.shows(&expected) {
            return Ok(Finding::NoEvidence);
        }
        Ok(Finding::from_fault(fault(&trial, &expected).map(|fault| trial.evidence(&fault, None))))
    })
}
