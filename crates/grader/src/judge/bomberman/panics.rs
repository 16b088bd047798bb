//! Hunts for panics, on every board and whatever the other rules have found.

use super::blasts::RANDOM_COUNT;
use super::exam::Exam;
use super::puzzle::spelled;
use super::random;
use super::rules::NO_PANIC;
use super::scenes::{Scenes, BLASTS};
use super::trial::Setup;
use crate::judge::candidate::stoppage;
use crate::judge::sheet::Finding;
use anyhow::Result;

/// The hunt ends after this many runs that hang.
const MAX_HANGS: usize = 3;
/// How many panics are shown in full. The others get a line each.
const SHOWN_IN_FULL: usize = 3;

pub fn judge(exam: &mut Exam) -> Result<()> {
    let is_complete = hunt(exam)?;
    let finding = if !exam.panics.is_empty() {
        let lines = exam.panics.iter().enumerate().map(|(index, (panic, evidence))| {
            if index < SHOWN_IN_FULL {
                evidence.as_str()
            } else {
                panic.as_str()
            }
        });
        Finding::Breaks(lines.collect::<Vec<_>>().join("\nalso "))
    } else if is_complete {
        Finding::Holds
    } else {
        Finding::Unclear("too many runs hang to try every board".into())
    };
    exam.sheet.note(NO_PANIC, finding);
    Ok(())
}

/// Tells whether every input was tried.
fn hunt(exam: &mut Exam) -> Result<bool> {
    let probe = exam.habits.probe.clone();
    let usual = exam.habits.setup(&probe);
    let with_file =
        |bytes: &[u8]| Setup { board: Some(bytes.into()), last_line_end: "", ..usual.clone() };
    let too_few = (0..4).map(|argument_count| Setup { argument_count, ..usual.clone() });
    let odd_files = [b"", "\u{f1}".as_bytes(), b"\xff\xfe"].map(with_file);
    for setup in too_few.chain(odd_files) {
        if exam.candidate.seems_to_hang_always() {
            return Ok(false);
        }
        let trial = exam.run(setup)?;
        exam.note_panic(&trial);
    }

    let no_bombs = ["R", "F1", "DU"].map(|word| probe.with(probe.start, spelled(word)));
    let scenes = BLASTS.iter().flat_map(Scenes::puzzles);
    let random = random::puzzles().take(RANDOM_COUNT);
    let mut hangs = 0;
    for puzzle in no_bombs.into_iter().chain(scenes).chain(random) {
        let setup = exam.habits.setup(&puzzle);
        // A hang costs the whole time limit. After one, the known faults are left alone.
        if exam.attempted.contains(&setup) || (hangs > 0 && !exam.is_fair(&puzzle)) {
            continue;
        }
        let trial = exam.attempt(setup, |_| true)?;
        hangs += usize::from(stoppage(&trial.run).is_some());
        if hangs == MAX_HANGS {
            return Ok(false);
        }
    }
    Ok(true)
}
