//! Judges what a program does with bad arguments.

use super::exam::{Exam, Trial};
use super::file::HEADER;
use super::rules::*;
use crate::judge::candidate::uncaught_error;
use crate::judge::rule::Rule;
use crate::judge::sheet::Finding;
use anyhow::Result;

/// Each rule, with the invocations for which the assignment asks for a message.
const NEED_A_MESSAGE: [(&Rule, &[&str]); 4] = [
    (MISSING_SIZE, &["-g -s 1 -w 5", "-g -s 1 -h 5", "-g"]),
    (MISSING_NUMBER, &["-g -s 1 -w 5 -h", "-g -w 5 -h 5 -s", "-g -s 1 -w -h 5"]),
    (BAD_NUMBER, &["-g -s 1 -w x -h 5", "-g -s 1 -w 5 -h 2.5", "-g -s x -w 5 -h 5"]),
    (SIZE_LIMITS, &["-g -s 1 -w 0 -h 5", "-g -s 1 -w 5 -h -3"]),
];

/// These sizes are positive, so the assignment asks for no message. But no valid file can hold them.
const IMPOSSIBLE_SIZES: [&str; 4] =
    ["-g -s 1 -w 1 -h 5", "-g -s 1 -w 5 -h 1", "-g -s 1 -w 256 -h 5", "-g -s 1 -w 5 -h 260"];

pub fn judge(exam: &mut Exam) -> Result<()> {
    for (rule, invocations) in NEED_A_MESSAGE {
        exam.judge(rule, invocations, |exam, arguments| {
            let trial = exam.invoke(arguments, 0)?;
            let finding = refusal(&trial);
            if finding == Finding::Holds {
                judge_message(exam, &trial);
            }
            Ok(finding)
        })?;
    }
    exam.judge(SIZE_LIMITS, IMPOSSIBLE_SIZES, |exam, arguments| {
        Ok(refusal(&exam.invoke(arguments, 0)?))
    })
}

fn refusal(trial: &Trial) -> Finding {
    let has_rooms = trial.run.stdout.len() > HEADER;
    // A program may write the header first, and only then find that it cannot go on.
    let wrote_a_maze = trial.run.stdout.starts_with(b"MAZE") && has_rooms;
    match trial.mishap() {
        Some(mishap) => mishap,
        None if wrote_a_maze => Finding::Breaks(trial.evidence("a maze was written")),
        None => Finding::Holds,
    }
}

/// Any words on either stream will do. A stack trace will if it tells how to call the program.
fn judge_message(exam: &mut Exam, trial: &Trial) {
    let printed =
        String::from_utf8_lossy(&[&trial.run.stdout[..], &trial.run.stderr].concat()).into_owned();
    let names_options = printed.contains("-w") && printed.contains("-h");
    let fault = match uncaught_error(&trial.run) {
        Some(_) if !names_options => "the only message is that of a crash",
        None if printed.trim().is_empty() => "no message was given",
        _ => {
            exam.sheet.note(USAGE_MESSAGE, Finding::Holds);
            return exam.note_status_and_streams(trial, "a bad invocation", 2);
        }
    };
    exam.sheet.note(USAGE_MESSAGE, Finding::Breaks(trial.evidence(fault)));
}
