//! Lists the panics of all the runs, and looks for more on inputs that no other rule tries.

use super::exam::Exam;
use super::fire::is_unambiguous;
use super::random;
use super::rules::{NO_PANIC, RULES};
use super::trial::Invocation;
use super::{Case, Step};
use crate::judge::finding::Finding;
use crate::judge::verdicts::Verdicts;
use anyhow::Result;

/// How many random boards are tried, of those that have more than one right answer.
const RANDOM_COUNT: usize = 20;
/// How many panics are shown in full. The others get a line each.
const SHOWN_IN_FULL: usize = 3;

pub fn steps<'a>() -> Vec<Step<'a>> {
    vec![Step::new(NO_PANIC, other_runs).follows(RULES), Step::once(NO_PANIC, list_panics)]
}

/// The runs that no other rule has made.
fn other_runs<'a>(exam: &Exam, _: &Verdicts) -> Vec<Case<'a>> {
    let usual = exam.invocation(&exam.base_puzzle);
    let too_few = (0..4).map(|argument_count| Invocation { argument_count, ..usual.clone() });
    let odd_files = [b"", "\u{f1}".as_bytes(), b"\xff\xfe"].map(|bytes| Invocation {
        board: Some(bytes.into()),
        has_final_newline: false,
        ..usual.clone()
    });
    let boards = random::puzzles().filter(|puzzle| !is_unambiguous(puzzle)).take(RANDOM_COUNT);

    let case = |invocation, is_board: bool| {
        Case::new(move |exam| {
            // A program that has hung would hang on many of these boards, at a high price in time.
            if is_board && exam.clock.hangs() > 0 {
                return Ok(Finding::NoEvidence);
            }
            exam.run(invocation).map(|_| Finding::Passed)
        })
    };
    let odd_cases = too_few.chain(odd_files).map(|invocation| case(invocation, false));
    odd_cases.chain(boards.map(|puzzle| case(exam.invocation(&puzzle), true))).collect()
}

fn list_panics(exam: &mut Exam) -> Result<Finding> {
    let in_full = exam.panics.iter().take(SHOWN_IN_FULL).map(|(_, evidence)| evidence.as_str());
    let in_brief = exam.panics.iter().skip(SHOWN_IN_FULL).map(|(panic, _)| panic.as_str());
    let list = in_full.chain(in_brief).collect::<Vec<_>>().join("\nalso ");
    Ok(if list.is_empty() { Finding::NoEvidence } else { Finding::Failed(list) })
}
