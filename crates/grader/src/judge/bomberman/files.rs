//! Judges the rules about paths, line ends and the form of a result.

use super::exam::Exam;
use super::rules::*;
use super::trial::{GivenPath, Place, Setup};
use crate::judge::candidate::transcript;
use crate::judge::rule::Rule;
use crate::judge::sheet::Finding;
use crate::quote::excerpt;
use anyhow::Result;
use runner::Ending;

pub const PATH_RULES: [&Rule; 6] =
    [INPUT_PATH, ABSOLUTE_PATH, RELATIVE_PATH, TRAILING_SLASH, NEW_FOLDER, OLD_RESULT];

/// Tries the ending of the last row that the habits do not use.
pub fn judge_final_newline(exam: &mut Exam) -> Result<()> {
    let probe = &exam.habits.probe;
    let other = exam.run(exam.habits.setup(probe).with_other_ending())?;
    if !(other.ended_well() && other.shows(&probe.answer())) {
        exam.note_refused_ending(&other);
    }
    Ok(())
}

pub fn judge_crlf(exam: &mut Exam) -> Result<()> {
    let (usual, expected) = (exam.habits.setup(&exam.habits.probe), exam.habits.probe.answer());
    let board = exam.habits.probe.text().replace('\n', "\r\n").into_bytes();
    let last_line_end = if usual.last_line_end.is_empty() { "" } else { "\r\n" };
    let finding = exam.expect(Setup { board: Some(board), last_line_end, ..usual }, &expected)?;
    exam.sheet.note(CRLF, finding);
    Ok(())
}

pub fn judge_paths(exam: &mut Exam) -> Result<()> {
    let (usual, expected) = (exam.habits.setup(&exam.habits.probe), exam.habits.probe.answer());
    if exam.habits.place != Place::proper() {
        exam.sheet.leave(&PATH_RULES, OUTPUT_FILE);
        return Ok(());
    }
    let with_input = |input| Setup { input, ..usual.clone() };
    let with_folder = |folder| Setup { folder, ..usual.clone() };
    for (rule, setup) in [
        (INPUT_PATH, with_input(GivenPath { name: "graded-in/graded.txt", ..usual.input })),
        (ABSOLUTE_PATH, with_folder(GivenPath { is_absolute: true, ..usual.folder })),
        (RELATIVE_PATH, with_folder(GivenPath { is_absolute: false, ..usual.folder })),
        (TRAILING_SLASH, with_folder(GivenPath { name: "graded-out", ..usual.folder })),
        (NEW_FOLDER, Setup { folder_exists: false, ..usual.clone() }),
        (OLD_RESULT, Setup { output_exists: true, ..usual.clone() }),
    ] {
        // A panic on a case that the teacher has waived must not fail `no-panic`.
        if exam.sheet.skips(rule) {
            continue;
        }
        let finding = exam.expect(setup, &expected)?;
        exam.sheet.note(rule, finding);
    }
    // An absolute input is in another folder too.
    if exam.sheet.holds(INPUT_PATH) && !exam.sheet.skips(ABSOLUTE_PATH) {
        let input = GivenPath { is_absolute: true, ..usual.input };
        let finding = exam.expect(with_input(input), &expected)?;
        exam.sheet.note(ABSOLUTE_PATH, finding);
    }
    Ok(())
}

/// Judges how a right result is given, on which the assignment is silent.
pub fn judge_form_of_result(exam: &mut Exam) -> Result<()> {
    let expected = exam.habits.probe.answer();
    let trial = exam.run(exam.habits.setup(&exam.habits.probe))?;
    let Some(answer) = trial.answer.as_ref().filter(|_| trial.shows(&expected)) else {
        return Ok(());
    };
    let holds_if = |holds, detail| if holds { Finding::Holds } else { Finding::Breaks(detail) };

    let escaped = excerpt(answer.escape_ascii().to_string().as_bytes());
    exam.sheet.note(SPACING, holds_if(*answer == expected, format!("it wrote \"{escaped}\"")));
    let is_quiet = trial.run.stdout.is_empty() && trial.run.stderr.is_empty();
    exam.sheet
        .note(QUIET, holds_if(is_quiet, format!("it printed this{}", transcript(&trial.run))));
    let status = format!("a result exits with status {}", trial.run.ending);
    exam.sheet.note(EXIT_STATUS, holds_if(trial.run.ending == Ending::Status(0), status));
    Ok(())
}
