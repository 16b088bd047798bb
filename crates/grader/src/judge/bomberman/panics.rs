//! Hunts for panics, on every board and whatever the other rules have found.

use super::exam::Exam;
use super::random;
use super::rules::{NO_PANIC, RULES};
use super::scenes::BLASTS;
use super::trial::Setup;
use super::{Case, Step};
use crate::judge::sheet::Finding;
use anyhow::Result;

/// How many random boards are tried. Unlike those of `random-boards`, they may have two answers.
const RANDOM_COUNT: usize = 100;
/// How many panics are shown in full. The others get a line each.
const SHOWN_IN_FULL: usize = 3;

pub fn steps<'a>() -> Vec<Step<'a>> {
    vec![Step::new(NO_PANIC, hunt).follows(RULES), Step::once(NO_PANIC, list_panics)]
}

/// The runs that no other rule has made.
fn hunt<'a>(exam: &Exam) -> Vec<Case<'a>> {
    let usual = exam.setup(&exam.probe);
    let too_few = (0..4).map(|argument_count| Setup { argument_count, ..usual.clone() });
    let odd_files = [b"", "\u{f1}".as_bytes(), b"\xff\xfe"].map(|bytes| Setup {
        board: Some(bytes.into()),
        has_final_newline: false,
        ..usual.clone()
    });
    let scenes = BLASTS.iter().flat_map(|scenes| scenes.puzzles(0)).map(|(puzzle, _)| puzzle);
    let boards = scenes.chain(random::puzzles().take(RANDOM_COUNT)).map(|it| exam.setup(&it));
    let boards = boards.filter(|setup| !exam.watched.contains(setup));

    let case = |setup, is_board: bool| {
        Case::new(Vec::new(), move |exam| {
            // A program that has hung would hang on many of these boards, at a high price in time.
            if is_board && exam.clock.hangs() > 0 {
                return Ok(Finding::Nothing);
            }
            exam.run(setup).map(|_| Finding::Holds)
        })
    };
    let odd_cases = too_few.chain(odd_files).map(|setup| case(setup, false));
    odd_cases.chain(boards.map(|setup| case(setup, true))).collect()
}

fn list_panics(exam: &mut Exam) -> Result<Finding> {
    let in_full = exam.panics.iter().take(SHOWN_IN_FULL).map(|(_, evidence)| evidence.as_str());
    let in_brief = exam.panics.iter().skip(SHOWN_IN_FULL).map(|(panic, _)| panic.as_str());
    let list = in_full.chain(in_brief).collect::<Vec<_>>().join("\nalso ");
    Ok(if list.is_empty() { Finding::Nothing } else { Finding::Breaks(list) })
}
