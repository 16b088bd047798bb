//! Judges the mazes that `-g` writes.

use super::exam::{Exam, Trial};
use super::file::{self, Flaw};
use super::rules::*;
use crate::judge::rule::Rule;
use crate::judge::sheet::Finding;
use anyhow::Result;
use grid_core::Size;
use std::collections::HashSet;

/// With four rooms, a careless choice of the two ends goes wrong for one seed in a few.
const SMALLEST_SEEDS: usize = 40;

/// The size at which seeds and arguments are tried. It is square, so exchanged sides do not matter.
const PLAIN: Size = Size::new(10, 10);
const PLAIN_ARGUMENTS: &str = "-g -s 1234 -w 10 -h 10";

/// The rules that mean nothing for a program that writes no maze.
pub const DEPENDENT_RULES: [&Rule; 13] = [
    ROWS_COLUMNS,
    SMALLEST,
    LARGEST,
    OPTIONAL_SEED,
    SEED_REPEATS,
    SEEDS_DIFFER,
    ODD_SEEDS,
    ARGUMENT_ORDER,
    MISSING_SIZE,
    MISSING_NUMBER,
    BAD_NUMBER,
    SIZE_LIMITS,
    USAGE_MESSAGE,
];

/// Tells whether the program writes mazes at all.
pub fn judge(exam: &mut Exam) -> Result<bool> {
    let first = exam.invoke(PLAIN_ARGUMENTS, PLAIN.area())?;
    let finding = writes_a_maze(&first);
    if finding != Finding::Holds {
        exam.sheet.note(GENERATES, finding);
        return Ok(false);
    }
    exam.note_status_and_streams(&first, "generating", 0);
    judge_validity(exam)?;
    exam.judge(OPTIONAL_SEED, ["-g -w 10 -h 10"], is_taken)?;
    let odd_seeds = ["0", "-7", "9000000000"].map(|seed| format!("-g -s {seed} -w 10 -h 10"));
    exam.judge(ODD_SEEDS, odd_seeds.iter().map(String::as_str), is_taken)?;
    judge_seeds(exam, &first)?;
    Ok(true)
}

fn is_taken(exam: &mut Exam, arguments: &str) -> Result<Finding> {
    Ok(writes_a_maze(&exam.invoke(arguments, PLAIN.area())?))
}

/// Whether the run wrote a maze, valid or not.
fn writes_a_maze(trial: &Trial) -> Finding {
    trial.mishap().unwrap_or_else(|| match file::inspect(&trial.run.stdout, PLAIN).flaw {
        Some((Flaw::NoMaze, sentence)) => Finding::Breaks(trial.evidence(&sentence)),
        _ => Finding::Holds,
    })
}

fn judge_validity(exam: &mut Exam) -> Result<()> {
    // Each kind of flaw fails only the first rule that meets it.
    let mut named: Vec<(Flaw, &Rule)> = Vec::new();
    for (rule, sizes) in [
        (GENERATES, &[(10, 10), (10, 10), (10, 10), (7, 7), (20, 20)][..]),
        (ROWS_COLUMNS, &[(7, 4), (4, 7), (40, 25)]),
        (SMALLEST, &[(2, 2); SMALLEST_SEEDS]),
        (LARGEST, &[(100, 100), (128, 128), (255, 255)]),
    ] {
        exam.judge(rule, (1..).zip(sizes), |exam, (seed, &(width, height))| {
            let size = Size::new(width, height);
            let trial =
                exam.invoke(&format!("-g -s {seed} -w {width} -h {height}"), size.area())?;
            if let Some(mishap) = trial.mishap() {
                return Ok(mishap);
            }
            let inspection = file::inspect(&trial.run.stdout, size);
            let Some((flaw, sentence)) = inspection.flaw else {
                for (rule, count, what) in [
                    (EXTRA_BYTES, inspection.extra_bytes, "bytes after the last room"),
                    (ONE_SIDED_WALLS, inspection.one_sided_walls, "one-sided walls"),
                ] {
                    if count > 0 {
                        let fault = trial.brief(&format!("a generated maze has {what}: {count}"));
                        exam.sheet.note(rule, Finding::Breaks(fault));
                    }
                }
                return Ok(Finding::Holds);
            };
            // Text takes two bytes for each room whose score is 8 or more.
            let hint =
                if inspection.extra_bytes > 2 { ". Are its bytes written as text?" } else { "" };
            let evidence = trial.evidence(&format!("{sentence}{hint}"));
            Ok(match named.iter().find(|&&(known, _)| known == flaw && flaw != Flaw::NoMaze) {
                Some(&(_, cause)) => Finding::SameFault(cause, evidence),
                None => {
                    named.push((flaw, rule));
                    Finding::Breaks(evidence)
                }
            })
        })?;
    }
    Ok(())
}

/// The comparisons are made first and the seed repeated last. So a program that seeds itself from a
/// slow clock cannot pass for repeatable and then fail a comparison.
fn judge_seeds(exam: &mut Exam, first: &Trial) -> Result<()> {
    let mut other_maze = None;
    let orders = ["-h 10 -w 10 -s 1234 -g", "-w 10 -g -h 10 -s 1234", "-s 1234 -h 10 -g -w 10"];
    exam.judge(ARGUMENT_ORDER, orders, |exam, arguments| {
        let trial = exam.invoke(arguments, PLAIN.area())?;
        if trial.run.stdout != first.run.stdout {
            other_maze =
                Some(trial.evidence(&format!("the maze is not that of {PLAIN_ARGUMENTS}")));
        }
        Ok(writes_a_maze(&trial))
    })?;
    let mut mazes = HashSet::from([first.run.stdout.clone()]);
    let seeds = ["1235", "1", "2", "66770"];
    exam.judge(SEEDS_DIFFER, seeds, |exam, seed| {
        mazes.insert(exam.invoke(&format!("-g -s {seed} -w 10 -h 10"), PLAIN.area())?.run.stdout);
        Ok(Finding::Holds)
    })?;

    for _ in 0..2 {
        let again = exam.invoke(PLAIN_ARGUMENTS, PLAIN.area())?;
        if let Some(mishap) = again.mishap() {
            exam.sheet.note(GENERATES, mishap);
            exam.sheet.leave(&[SEED_REPEATS], GENERATES);
            return Ok(());
        }
        if again.run.stdout != first.run.stdout {
            let fault = first.brief("two runs with the same arguments gave different mazes");
            exam.sheet.note(SEED_REPEATS, Finding::Breaks(fault));
            exam.sheet.note(SEEDS_DIFFER, Finding::DependsOn(SEED_REPEATS));
            return Ok(());
        }
    }
    exam.sheet.note(SEED_REPEATS, Finding::Holds);
    if let Some(evidence) = other_maze {
        exam.sheet.note(ARGUMENT_ORDER, Finding::Breaks(evidence));
    }
    // The assignment asks for this only "in general", so one coincidence is allowed.
    if exam.sheet.holds(SEEDS_DIFFER) && mazes.len() < seeds.len() {
        let fault =
            format!("different mazes from the seeds 1234, {}: {}", seeds.join(", "), mazes.len());
        exam.sheet.note(SEEDS_DIFFER, Finding::Breaks(first.brief(&fault)));
    }
    Ok(())
}
