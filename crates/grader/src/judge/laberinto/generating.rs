//! The rules about the mazes that `-g` writes.

use super::exam::{comparison, Exam, Trial};
use super::file;
use super::rules::*;
use super::{observed, Step};
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use anyhow::Result;
use grid_core::Size;
use std::collections::HashSet;

/// With four rooms, a careless choice of the two ends goes wrong for one seed in a few.
const SMALLEST_SEEDS: usize = 40;

/// The size at which seeds and arguments are tried. It is square, so exchanged sides do not matter.
const PLAIN: Size = Size::new(10, 10);
const PLAIN_ARGUMENTS: &str = "-g -s 1234 -w 10 -h 10";
const OTHER_ORDERS: [&str; 3] =
    ["-h 10 -w 10 -s 1234 -g", "-w 10 -g -h 10 -s 1234", "-s 1234 -h 10 -g -w 10"];
const SEEDS: [&str; 5] = ["1234", "1235", "1", "2", "66770"];

/// A program that ignores `-s` fails one of these, and what else it does with `-s` says nothing.
pub const SEED_RULES: [&Rule; 2] = [SEED_REPEATS, SEEDS_DIFFER];

pub fn steps<'a>() -> Vec<Step<'a>> {
    let odd_seed = |exam: &mut Exam, seed| is_taken(exam, &format!("-g -s {seed} -w 10 -h 10"));
    vec![
        Step::once(GENERATES, first_maze),
        valid_mazes(GENERATES, &[(10, 10), (10, 10), (10, 10), (7, 7), (20, 20)]),
        valid_mazes(ROWS_COLUMNS, &[(7, 4), (4, 7), (40, 25)]),
        valid_mazes(SMALLEST, &[(2, 2); SMALLEST_SEEDS]),
        observed(ONE_SIDED_WALLS).follows(&[GENERATES, ROWS_COLUMNS, SMALLEST]),
        observed(EXTRA_BYTES).follows(&[GENERATES, ROWS_COLUMNS, SMALLEST]),
        Step::each(OPTIONAL_SEED, ["-g -w 10 -h 10"], is_taken).needs(&[GENERATES]),
        Step::each(SEED_REPEATS, [PLAIN_ARGUMENTS; 2], repeats)
            .needs(&[GENERATES])
            .runs_if_skipped(),
        Step::once(SEEDS_DIFFER, seeds_differ).needs(&[SEED_REPEATS]).runs_if_skipped(),
        Step::each(ODD_SEEDS, ["0", "-7", "9000000000"], odd_seed).needs(&SEED_RULES),
        Step::each(ARGUMENT_ORDER, OTHER_ORDERS, is_taken).needs(&[GENERATES]),
        Step::each(ARGUMENT_ORDER, OTHER_ORDERS, repeats).needs(&SEED_RULES),
    ]
}

pub fn largest<'a>() -> Step<'a> {
    // The largest comes first, so that a lack of time cannot leave the rule passed without it.
    valid_mazes(LARGEST, &[(255, 255), (128, 128)])
}

fn first_maze(exam: &mut Exam) -> Result<Finding> {
    let trial = exam.invoke(PLAIN_ARGUMENTS, PLAIN.area())?;
    let finding = writes_every_room(&trial, PLAIN);
    if finding == Finding::Passed {
        exam.observe_status_and_streams(&trial, "generating", 0);
        exam.first_maze_run = Some(trial);
    }
    Ok(finding.without_credit())
}

fn is_taken(exam: &mut Exam, arguments: &str) -> Result<Finding> {
    Ok(writes_every_room(&exam.invoke(arguments, PLAIN.area())?, PLAIN))
}

/// Whether the run wrote a whole maze of `size`, valid or not.
fn writes_every_room(trial: &Trial, size: Size) -> Finding {
    let flaw = file::inspect(&trial.run.stdout, size).flaw;
    let flaw = flaw.filter(|(flaw, _)| !flaw.leaves_the_rooms());
    trial.finding(flaw.as_ref().map(|(_, sentence)| sentence.as_str()))
}

/// A step that asks for a maze of each of `sizes`, each with another seed.
fn valid_mazes<'a>(rule: &'static Rule, sizes: &[(u16, u16)]) -> Step<'a> {
    let sizes = sizes.iter().map(|&(width, height)| Size::new(width, height));
    Step::each(rule, (1..).zip(sizes), move |exam, (seed, size)| is_valid(exam, rule, seed, size))
        .needs(&[GENERATES])
}

fn is_valid(exam: &mut Exam, rule: &'static Rule, seed: u32, size: Size) -> Result<Finding> {
    let arguments = format!("-g -s {seed} -w {} -h {}", size.width, size.height);
    let trial = exam.invoke(&arguments, size.area())?;
    let wholeness = writes_every_room(&trial, size);
    if wholeness != Finding::Passed {
        exam.first_maze_run.take_if(|_| rule == GENERATES);
        return Ok(wholeness);
    }
    let inspection = file::inspect(&trial.run.stdout, size);
    let Some((flaw, sentence)) = inspection.flaw else {
        for (rule, count, what) in [
            (EXTRA_BYTES, inspection.extra_bytes, "bytes after the last room"),
            (ONE_SIDED_WALLS, inspection.one_sided_walls, "one-sided walls"),
        ] {
            let fault = trial.brief(&format!("a generated maze has {what}: {count}"));
            exam.observations.extend((count > 0).then_some((rule, Finding::Failed(fault))));
        }
        return Ok(Finding::Passed);
    };
    // Text takes two bytes for each room whose score is 8 or more.
    let hint = if inspection.extra_bytes > 2 { ". Are its bytes written as text?" } else { "" };
    let evidence = trial.evidence(&format!("{sentence}{hint}"));
    // Each kind of flaw fails only the first rule that meets it.
    if let Some(&(_, cause)) = exam.flaws.iter().find(|&&(known, _)| known == flaw) {
        return Ok(Finding::SameFault(cause, evidence));
    }
    exam.flaws.push((flaw, rule));
    Ok(Finding::Failed(evidence))
}

/// Whether `arguments` give the maze of the first run.
fn repeats(exam: &mut Exam, arguments: &str) -> Result<Finding> {
    let trial = exam.invoke(arguments, PLAIN.area())?;
    let other = exam.first_maze_run.as_ref().filter(|first| first.run.stdout != trial.run.stdout);
    let fault = format!("this run and one with {PLAIN_ARGUMENTS} gave different mazes");
    let fault = other.map(|first| comparison(&fault, &[&trial, first]));
    Ok(trial.abnormal_end().unwrap_or(Finding::from_fault(fault)))
}

fn seeds_differ(exam: &mut Exam) -> Result<Finding> {
    let trials =
        SEEDS.iter().map(|seed| exam.invoke(&format!("-g -s {seed} -w 10 -h 10"), PLAIN.area()));
    let trials = trials.collect::<Result<Vec<Trial>>>()?;
    let count = HashSet::<_>::from_iter(trials.iter().map(|trial| &trial.run.stdout)).len();
    let fault = format!("different mazes from the seeds {}: {count}", SEEDS.join(", "));
    let fault = comparison(&fault, &Vec::from_iter(&trials));
    // The assignment asks for this only "in general", so one coincidence is allowed.
    Ok(Finding::from_fault((count < SEEDS.len() - 1).then_some(fault)))
}
