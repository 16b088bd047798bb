//! Judges the rules about errors. Noticing each error is a rule, and so is the way to tell of one.
//!
//! Each bad input is one change away from a puzzle that the program solves. So a refusal is always
//! due to that change, and a program that refuses everything never gets here.

use super::exam::Exam;
use super::habits::Habits;
use super::rules::*;
use super::trial::{Place, Setup, Trial, OUTPUT};
use crate::judge::candidate::{stoppage, HANGS_ALWAYS};
use crate::judge::rule::{Rule, Weight};
use crate::judge::sheet::Finding;
use anyhow::Result;
use runner::Ending;

const PREFIX: &str = "ERROR:";
/// A longer word is part of a message, which may go on to quote the board.
const LONGEST_CELL: usize = 3;

pub fn judge(exam: &mut Exam) -> Result<()> {
    for (rule, setups) in bad_inputs(&exam.habits) {
        if exam.sheet.skips(rule)
            || !exam.has_use_for([rule, ERROR_FILE, ERROR_PREFIX, EXIT_STATUS])
        {
            continue;
        }
        for setup in setups {
            if exam.candidate.seems_to_hang_always() {
                exam.sheet.note(rule, Finding::Unclear(HANGS_ALWAYS.into()));
                break;
            }
            let setup = Setup { last_line_end: exam.habits.usual.last_line_end, ..setup };
            let trial = exam.attempt(setup, refuses)?;
            exam.sheet.note(rule, finding(&trial));
            if stoppage(&trial.run).is_some() {
                break;
            }
            if rule.weight == Weight::Required && trial.ended_well() && refuses(&trial) {
                judge_form_of_error(exam, &trial);
            }
        }
    }
    if exam.sheet.is_broken(ERROR_FILE) {
        exam.sheet.leave(&[ERROR_PREFIX], ERROR_FILE);
    } else if exam.habits.place == Place::Stdout {
        exam.sheet.leave(&[ERROR_FILE, ERROR_PREFIX], OUTPUT_FILE);
    }
    Ok(())
}

fn bad_inputs(habits: &Habits) -> [(&'static Rule, Vec<Setup>); 8] {
    let board = habits.probe.text();
    let (middle, side) = (habits.probe.start.x.to_string(), habits.probe.side().to_string());
    let lit_at = |x: &str, y: &str| habits.setup_of(&board, [x.into(), y.into()]);
    let with_board = |board: &str| habits.setup_of(board, [middle.clone(), middle.clone()]);
    let with_cell = |word| with_board(&board.replacen('_', word, 1));
    let (upper_rows, _) = board.rsplit_once('\n').unwrap_or_default();
    let one_cell = habits.setup_of("B1", ["0".into(), "0".into()]);
    [
        (NO_BOMB, vec![lit_at("0", "0"), lit_at("1", "1")]),
        (OFF_BOARD, vec![lit_at(&side, &middle), lit_at(&middle, &side), lit_at("100", "100")]),
        (BAD_COORDINATE, vec![lit_at("-1", &middle), lit_at(&middle, "y")]),
        (MISSING_INPUT, vec![Setup { board: None, ..with_board("") }]),
        (UNKNOWN_CELL, ["X", "DX", "B"].map(with_cell).into()),
        (RAGGED_ROWS, vec![with_board(&board.replacen("\n_ ", "\n", 1))]),
        (SQUARE, vec![with_board(upper_rows), one_cell]),
        (ODD_NUMBERS, ["F0", "F4", "B0"].map(with_cell).into()),
    ]
}

fn finding(trial: &Trial) -> Finding {
    if let Some(panic) = trial.panic() {
        Finding::SameFault(NO_PANIC, trial.evidence(&panic, None))
    } else if let Some(stoppage) = stoppage(&trial.run) {
        Finding::Breaks(trial.evidence(&stoppage, None))
    } else if refuses(trial) {
        Finding::Holds
    } else {
        Finding::Breaks(trial.evidence("a board was written, and no error", None))
    }
}

fn mentions_error(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).to_lowercase().contains("error")
}

/// Whether `answer` is a board, and not a message. Every board here has an empty cell.
fn is_board(answer: &[u8]) -> bool {
    let words = || answer.split(u8::is_ascii_whitespace);
    words().any(|word| word == b"_") && words().all(|word| word.len() <= LONGEST_CELL)
}

/// Whether the program did anything but pass off a board as the result.
fn refuses(trial: &Trial) -> bool {
    let complains = mentions_error(&trial.run.stderr) || mentions_error(&trial.run.stdout);
    complains || !trial.answer.as_deref().is_some_and(is_board)
}

fn judge_form_of_error(exam: &mut Exam, trial: &Trial) {
    if trial.run.ending != Ending::Status(1) {
        let status = format!("an error exits with status {}", trial.run.ending);
        exam.sheet.note(EXIT_STATUS, Finding::Breaks(status));
    }
    if exam.habits.place == Place::Stdout {
        return;
    }
    let answer = trial.answer.as_deref().unwrap_or_default();
    if answer.trim_ascii().is_empty() || is_board(answer) {
        let fault = format!("the input is refused, but no error is written in {OUTPUT}");
        return exam.sheet.note(ERROR_FILE, Finding::Breaks(trial.evidence(&fault, None)));
    }
    exam.sheet.note(ERROR_FILE, Finding::Holds);
    let message = String::from_utf8_lossy(answer.trim_ascii_start());
    let finding = match message.get(..PREFIX.len()) {
        Some(PREFIX) => Finding::Holds,
        Some(start) if start.eq_ignore_ascii_case(PREFIX) => {
            let fault = format!("only the case is wrong: it writes {start} for {PREFIX}");
            Finding::Breaks(trial.evidence(&fault, None))
        }
        _ => Finding::Breaks(trial.evidence("the error starts with something else", None)),
    };
    exam.sheet.note(ERROR_PREFIX, finding);
}
