//! The rules about bad arguments.

use super::exam::{unusual_lines, Exam, Trial};
use super::file::HEADER;
use super::generating::SEED_RULES;
use super::rules::*;
use super::{observed, Step};
use crate::judge::candidate::uncaught_error;
use crate::judge::finding::Finding;
use anyhow::Result;

/// These sizes are positive, so the assignment asks for no message. But no valid file can hold them.
const IMPOSSIBLE_SIZES: [&str; 4] =
    ["-g -s 1 -w 1 -h 5", "-g -s 1 -w 5 -h 1", "-g -s 1 -w 256 -h 5", "-g -s 1 -w 5 -h 260"];

pub fn steps<'a>() -> Vec<Step<'a>> {
    let step = |rule, invocations: &'static [&'static str]| {
        Step::each(rule, invocations.iter().copied(), gets_a_message).needs(&[GENERATES])
    };
    let is_refused = |exam: &mut Exam, arguments| Ok(refusal(&exam.invoke(arguments, 0)?));
    vec![
        step(MISSING_SIZE, &["-g -s 1 -w 5", "-g -s 1 -h 5", "-g"]),
        step(MISSING_NUMBER, &["-g -s 1 -w 5 -h", "-g -s 1 -w -h 5"]),
        step(MISSING_NUMBER, &["-g -w 5 -h 5 -s"]).needs(&SEED_RULES),
        step(BAD_NUMBER, &["-g -s 1 -w x -h 5", "-g -s 1 -w 5 -h 2.5"]),
        step(BAD_NUMBER, &["-g -s x -w 5 -h 5"]).needs(&SEED_RULES),
        step(SIZE_LIMITS, &["-g -s 1 -w 0 -h 5", "-g -s 1 -w 5 -h -3"]),
        Step::each(SIZE_LIMITS, IMPOSSIBLE_SIZES, is_refused).needs(&[GENERATES]),
        observed(USAGE_MESSAGE).follows(&[MISSING_SIZE, MISSING_NUMBER, BAD_NUMBER, SIZE_LIMITS]),
    ]
}

/// Whether `arguments` are refused. The message is noted for `usage-message`.
fn gets_a_message(exam: &mut Exam, arguments: &str) -> Result<Finding> {
    let trial = exam.invoke(arguments, 0)?;
    let finding = refusal(&trial);
    if finding == Finding::Passed {
        let fault = fault_in_message(exam, &trial);
        exam.observe(USAGE_MESSAGE, fault.map(|fault| trial.evidence(fault)));
        if fault.is_none() {
            exam.observe_status_and_streams(&trial, "a bad invocation", 2);
        }
    }
    Ok(finding)
}

fn refusal(trial: &Trial) -> Finding {
    // A program may write the header first, and only then find that it cannot go on.
    let wrote_a_maze = trial.run.stdout.starts_with(b"MAZE") && trial.run.stdout.len() > HEADER;
    trial.finding(wrote_a_maze.then_some("a maze was written"))
}

/// Any words on either stream will do, unless a good run prints them too. A stack trace will do
/// only if it tells how to call the program.
fn fault_in_message(exam: &Exam, trial: &Trial) -> Option<&'static str> {
    let usual = exam.first_maze_run.as_ref().map_or(&[][..], |model| &model.run.stderr);
    let stdout = Some(&trial.run.stdout[..]).filter(|stdout| !stdout.starts_with(b"MAZE"));
    let lines =
        unusual_lines(&[stdout.unwrap_or_default(), b"\n", &trial.run.stderr].concat(), usual);
    let names = |option| lines.iter().any(|line| line.contains(option));
    if lines.is_empty() {
        Some("no message was given")
    } else if uncaught_error(&trial.run).is_some() || is_java_trace(&lines) {
        (!(names("-w") && names("-h"))).then_some("the only message is a stack trace")
    } else {
        None
    }
}

/// Whether `lines` are all that `printStackTrace` prints: each is a frame, or stands just above one.
fn is_java_trace(lines: &[String]) -> bool {
    let is_frame = |line: &String| line.starts_with("\tat ") || line.starts_with("\t... ");
    (0..lines.len()).all(|index| lines[index..].iter().take(2).any(is_frame))
}
