//! Finds out how a program wants to be run, so that one peculiarity cannot fail every rule.

use super::exam::Exam;
use super::fire::USUAL_SIDES;
use super::puzzle::{spelled, Puzzle};
use super::rules::{FINAL_NEWLINE, OUTPUT_FILE, RUNS};
use super::trial::{Invocation, Place, Trial, INPUT, OUTPUT};
use super::Step;
use crate::judge::finding::Finding;
use crate::quote::printable;
use anyhow::Result;
use grid_core::Position;
use std::path::Path;

/// After this many runs that time out, the program is taken to hang on everything.
const MAX_HANGS: usize = 3;

/// The ways in which a program may want its input, other than the plainest.
const INPUT_VARIANTS: [fn(&mut Exam); 6] = [
    |exam| exam.usual.has_final_newline = false,
    |exam| exam.usual.folder.is_absolute = true,
    |exam| exam.has_one_size = true,
    |exam| exam.usual.has_crlf = true,
    |exam| exam.usual.folder.name = OUTPUT,
    |exam| exam.usual.old_output = Some(b""),
];

pub fn steps<'a>() -> Vec<Step<'a>> {
    vec![
        Step::once(RUNS, runs),
        Step::once(OUTPUT_FILE, output_file).needs(&[RUNS]),
        // A newline that is left in the last cell spoils some kinds of cell and not others.
        Step::each(FINAL_NEWLINE, ["_", "W", "F1", "B2", "DU"], final_newline)
            .needs(&[OUTPUT_FILE])
            .runs_if_skipped(),
    ]
}

/// Tries the simplest puzzle with each set of input variants, until the right answer is written or printed.
fn runs(exam: &mut Exam) -> Result<Finding> {
    let mut sets: Vec<u32> = (0..1 << INPUT_VARIANTS.len()).collect();
    sets.sort_by_key(|set| set.count_ones());
    let mut first_failure = String::new();
    for set in sets {
        (exam.usual, exam.has_one_size) = (Invocation::plain(), false);
        (0..)
            .zip(INPUT_VARIANTS)
            .filter(|(bit, _)| set >> bit & 1 == 1)
            .for_each(|(_, apply)| apply(exam));
        exam.base_puzzle = Puzzle::lone_bomb(USUAL_SIDES[usize::from(exam.has_one_size)]);
        let (trial, expected) =
            (exam.explore(exam.invocation(&exam.base_puzzle))?, exam.base_puzzle.answer());
        if let Some(place) = trial.find(&expected) {
            exam.place = place;
            exam.worked_around.push(RUNS);
            let fault = "a board works only with CRLF line ends, so it is given that way. Without:";
            return Ok(Finding::from_fault(
                exam.usual.has_crlf.then(|| format!("{fault} {first_failure}")),
            ));
        }
        if set == 0 {
            first_failure = trial.mismatch(&expected);
        }
        if exam.clock.hangs() == MAX_HANGS || exam.clock.is_late() {
            break;
        }
    }
    Ok(Finding::Failed(first_failure))
}

fn output_file(exam: &mut Exam) -> Result<Finding> {
    if exam.makes_the_output_file() {
        return Ok(Finding::Passed);
    }
    // The answer to another board tells whether the place can be read after every run.
    let other = exam.base_puzzle.with(Position::new(0, 0), spelled("W"));
    if exam.explore(exam.invocation(&other))?.shows(&other.answer()) {
        exam.worked_around.push(OUTPUT_FILE);
    }
    let trial = exam.run_base_puzzle(|invocation| {
        (invocation.folder.name, invocation.old_output) = (Invocation::plain().folder.name, None);
    })?;
    if exam.usual.old_output.is_some() {
        let fault = format!("the result is written only if {OUTPUT} exists: it must be created");
        return Ok(Finding::Failed(trial.evidence(&fault, None)));
    }
    let takes_a_file = exam.usual.folder.name == OUTPUT;
    let place = match &exam.place {
        _ if takes_a_file => "is written to the second argument as if that were a file".into(),
        Place::File(path) if path == Path::new(INPUT) => "is written over the input".into(),
        Place::File(path) => format!("is written to {}", printable(&path.to_string_lossy())),
        Place::Stdout => "is printed".into(),
    };
    let fault = format!("the right result {place}, and not to {OUTPUT}");
    Ok(Finding::Failed(trial.evidence(&fault, None)))
}

/// Tries a board that ends in `last_cell` both ways. If only one works, it is used from then on.
fn final_newline(exam: &mut Exam, last_cell: &str) -> Result<Finding> {
    let last = exam.base_puzzle.side() - 1;
    let puzzle = exam.base_puzzle.with(Position::new(last, last), spelled(last_cell));
    let mut attempt = |has_final_newline| {
        exam.explore(Invocation { has_final_newline, ..exam.invocation(&puzzle) })
    };
    let (with, without) = (attempt(true)?, attempt(false)?);
    let works = |trial: &Trial| trial.ended_well() && trial.shows(&puzzle.answer());
    let (failed, good) = match (works(&with), works(&without)) {
        (true, true) => return Ok(Finding::Passed),
        (false, false) => return Ok(Finding::NoEvidence),
        (true, false) => (without, "with"),
        (false, true) => (with, "without"),
    };
    exam.usual.has_final_newline = !failed.invocation.has_final_newline;
    let fault = format!("the board works only {good} a final newline, so it is given that way");
    Ok(Finding::Failed(failed.evidence(&fault, None)))
}
