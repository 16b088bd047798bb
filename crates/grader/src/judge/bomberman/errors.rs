//! The rules about errors. Each kind of bad input has a rule, and so does the form of the message.
//!
//! Each bad input differs from a valid one in one thing. So a refusal is due to that thing, and a
//! program that refuses everything never gets here.

use super::exam::Exam;
use super::puzzle::{spelled, Puzzle};
use super::rules::*;
use super::trial::{Invocation, Place, Trial, OUTPUT};
use super::{Case, Step};
use crate::judge::candidate::exceeded_limit;
use crate::judge::finding::Finding;
use crate::judge::rule::{Rule, RuleKind};
use anyhow::Result;
use bomberman::Cell;
use grid_core::Position;
use limited_run::Ending;

const PREFIX: &[u8] = b"ERROR:";
/// A longer word is part of a message, which may go on to quote the board.
const LONGEST_CELL: usize = 3;

/// An unknown letter, each kind of cell with something missing, and each with something added.
const UNKNOWN_CELLS: &str = "X B S F D Bx Fx DX B1x S1x F1x RR WW __ DUU";

/// The rules whose bad inputs must get an error.
const ERRORS: [&Rule; 6] =
    [NO_BOMB, OFF_BOARD, BAD_COORDINATE, MISSING_INPUT, UNKNOWN_CELL, RAGGED_ROWS];

pub fn steps<'a>() -> Vec<Step<'a>> {
    vec![
        refusal(NO_BOMB, |exam| {
            let with = |word| exam.base_puzzle.with(Position::new(1, 1), spelled(word));
            let lit = |word| Puzzle { start: Position::new(1, 1), ..with(word) };
            ["_", "R", "W", "F1", "DU"].map(|word| exam.invocation(&lit(word))).into()
        }),
        // The assignment forbids these two only because no bomb is there.
        refusal(OFF_BOARD, |exam| {
            among_bombs(exam, &[&exam.base_puzzle.side().to_string(), "100"])
        })
        .explained_by(&[NO_BOMB]),
        refusal(BAD_COORDINATE, |exam| among_bombs(exam, &["-1", "y", "2x"]))
            .explained_by(&[NO_BOMB, OFF_BOARD]),
        refusal(MISSING_INPUT, |exam| {
            vec![Invocation { board: None, ..exam.invocation(&exam.base_puzzle) }]
        }),
        refusal(UNKNOWN_CELL, |exam| {
            let mut invocations = with_first_cell(exam, UNKNOWN_CELLS);
            invocations.push(edited(exam, |rows| rows.last_mut().unwrap().push('X')));
            invocations
        }),
        refusal(RAGGED_ROWS, |exam| {
            let rows = [1, 0, usize::from(exam.base_puzzle.side()) - 1];
            let short = rows.map(|y| edited(exam, |rows| rows[y].replace_range(..2, "")));
            let long = rows.map(|y| edited(exam, |rows| rows[y].push_str(" _")));
            [short, long].concat()
        }),
        refusal(SQUARE, |exam| {
            let one_cell = exam.invocation_of("B1", ["0".into(), "0".into()]);
            let tall = edited(exam, |rows| rows.push(rows[0].clone()));
            vec![edited(exam, |rows| rows.truncate(rows.len() - 1)), tall, one_cell]
        }),
        refusal(ODD_NUMBERS, |exam| with_first_cell(exam, "F0 F4 B0")),
        form(ERROR_FILE, error_file),
        Step::once(ERROR_PREFIX, error_prefix).follows(&ERRORS),
        form(EXIT_STATUS, |trial| {
            let fault = format!("an error exits with status {}", trial.run.ending);
            Finding::from_fault(
                (trial.run.ending != Ending::Status(1)).then(|| trial.evidence(&fault, None)),
            )
        }),
    ]
}

/// The base puzzle, with an `edit` to the text of its rows.
fn edited(exam: &Exam, edit: impl FnOnce(&mut Vec<String>)) -> Invocation {
    let mut rows = exam.base_puzzle.text().lines().map(String::from).collect();
    edit(&mut rows);
    Invocation { board: Some(rows.join("\n").into()), ..exam.invocation(&exam.base_puzzle) }
}

fn with_first_cell(exam: &Exam, words: &str) -> Vec<Invocation> {
    words.split(' ').map(|word| edited(exam, |rows| rows[0].replace_range(..1, word))).collect()
}

/// Each of `words` as the column and as the row. The board is full of bombs, so a program that
/// takes the word for some cell of the board has no other reason to refuse.
fn among_bombs(exam: &Exam, words: &[&str]) -> Vec<Invocation> {
    let board =
        exam.base_puzzle.with_each(|_| Cell::Bomb(1)).with(Position::new(1, 1), Cell::Empty).text();
    let pairs = words.iter().flat_map(|&word| [[word, "2"], ["2", word]]);
    pairs.map(|pair| exam.invocation_of(&board, pair.map(String::from))).collect()
}

/// A step that expects each of `inputs` to be refused.
fn refusal<'a>(rule: &'static Rule, inputs: fn(&Exam) -> Vec<Invocation>) -> Step<'a> {
    let case = move |invocation| Case::new(move |exam| refuses(exam, rule, invocation));
    Step::new(rule, move |exam, _| inputs(exam).into_iter().map(case).collect())
}

/// A run counts as a refusal unless it writes a board and mentions no error.
fn refuses(exam: &mut Exam, rule: &Rule, invocation: Invocation) -> Result<Finding> {
    let trial = exam.run(invocation)?;
    let complains = mentions_error(&trial.run.stderr) || mentions_error(&trial.run.stdout);
    Ok(if let Some(panic) = trial.panic() {
        Finding::SameFault(NO_PANIC, trial.evidence(&panic, None))
    } else if let Some(exceeded_limit) = exceeded_limit(&trial.run) {
        Finding::Failed(trial.evidence(&exceeded_limit, None))
    } else if !complains && trial.answer().is_some_and(is_board) {
        Finding::Failed(trial.evidence("a board was written, and no error", None))
    } else {
        exam.refusals.extend((rule.kind == RuleKind::Required).then_some(trial));
        Finding::Passed
    })
}

fn mentions_error(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).to_lowercase().contains("error")
}

/// Whether `answer` is a board, and not a message. Every board here has an empty cell.
fn is_board(answer: &[u8]) -> bool {
    let words = || answer.split(u8::is_ascii_whitespace);
    words().any(|word| word == b"_") && words().all(|word| word.len() <= LONGEST_CELL)
}

/// A step that judges how the program reported each error that it noticed.
fn form<'a>(rule: &'static Rule, judge: fn(&Trial) -> Finding) -> Step<'a> {
    Step::once(rule, move |exam| Ok(Finding::worst(exam.refusals.iter().map(judge))))
        .follows(&ERRORS)
}

/// The error that the run wrote in place of a result, if it wrote one.
fn written_error(trial: &Trial) -> Option<&[u8]> {
    trial.answer().map(<[u8]>::trim_ascii).filter(|answer| !answer.is_empty() && !is_board(answer))
}

fn error_file(trial: &Trial) -> Finding {
    if trial.place == Place::Stdout {
        return Finding::Blocked(OUTPUT_FILE);
    }
    let fault = format!("the input is refused, but no error is written in {OUTPUT}");
    Finding::from_fault(written_error(trial).is_none().then(|| trial.evidence(&fault, None)))
}

/// Judges the errors in the output file. If the program never writes one there, it judges those
/// that are printed, where other text may come before the prefix.
fn error_prefix(exam: &mut Exam) -> Result<Finding> {
    let writes_errors = exam.refusals.iter().any(|trial| written_error(trial).is_some());
    let judge = |trial: &Trial| {
        let printed = [&trial.run.stderr[..], &trial.run.stdout].concat();
        let starts: Vec<&[u8]> = match written_error(trial) {
            Some(error) => vec![error.get(..PREFIX.len()).unwrap_or(error)],
            None if writes_errors || printed.is_empty() => return Finding::Blocked(ERROR_FILE),
            None => printed.windows(PREFIX.len()).collect(),
        };
        let fault = match starts.iter().find(|start| start.eq_ignore_ascii_case(PREFIX)) {
            _ if starts.contains(&PREFIX) => return Finding::Passed,
            Some(start) => {
                format!("only the case is wrong: it writes {} for ERROR:", start.escape_ascii())
            }
            None => "the error starts with something else".into(),
        };
        Finding::Failed(trial.evidence(&fault, None))
    };
    Ok(Finding::worst(exam.refusals.iter().map(judge)))
}
