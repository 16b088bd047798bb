//! Judges the pictures that a program draws, and the files that it refuses.

use super::exam::{Exam, Input, Trial};
use super::mazes::{self, Damage, Draft, Ends, ENDS};
use super::mistakes::MISTAKES;
use super::pictures::{judge_content, judge_markup, whole_finding, PICTURE_RULES};
use super::rules::*;
use crate::judge::candidate::uncaught_error;
use crate::judge::rule::Rule;
use crate::judge::sheet::Finding;
use anyhow::Result;
use laberinto::Maze;
use std::ops::Range;

/// How many pictures are read for their walls and their route.
const PICTURES_READ: usize = 8;
/// The sizes of the other mazes that are read. A smaller one shows too little to be sure of.
const ROOMS_READ: Range<usize> = 25..100;

const INVALID_FILES: [(&Rule, Damage); 8] = [
    (BAD_MAGIC, Damage::Magic),
    (SHORT_SIDE, Damage::ShortSide),
    (CUT_SHORT, Damage::CutShort),
    (TOO_FEW_ENDS, Damage::TooFewEnds),
    (TOO_MANY_ENDS, Damage::TooManyEnds),
    (NO_SOLUTION, Damage::NoSolution),
    (ONE_SIDED_WALLS, Damage::OneSidedWall),
    (EXTRA_BYTES, Damage::ExtraBytes),
];

/// Tells whether the program draws any maze at all.
pub fn judge(exam: &mut Exam) -> Result<bool> {
    let Some((ends, model)) = find_ends_that_work(exam)? else { return Ok(false) };
    exam.note_status_and_streams(&model, "solving", 0);
    if PICTURE_RULES.into_iter().chain([PICTURES_DIFFER]).any(|rule| exam.sheet.wants(rule)) {
        judge_pictures(exam, ends)?;
    }
    judge_valid_files(exam, ends)?;
    for (rule, damage) in INVALID_FILES {
        exam.judge(rule, mazes::invalid(damage, ends), |exam, file| {
            let trial = exam.solve(&file.into())?;
            let finding = refusal(&trial, &model);
            if finding == Finding::Holds {
                exam.note_status_and_streams(&trial, "an invalid file", 1);
            }
            Ok(finding)
        })?;
    }
    Ok(true)
}

fn prints(trial: &Trial, text: &str) -> bool {
    // Without its zeros, ASCII is the same in UTF-16 and UTF-32.
    let bytes: Vec<u8> = trial.run.stdout.iter().copied().filter(|&byte| byte != 0).collect();
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

fn has_picture(trial: &Trial) -> bool {
    prints(trial, "<svg")
}

fn draws(trial: &Trial) -> Finding {
    match trial.mishap() {
        Some(mishap) => mishap,
        None if has_picture(trial) && uncaught_error(&trial.run).is_none() => Finding::Holds,
        None => Finding::Breaks(trial.evidence("a valid maze got no picture")),
    }
}

/// The first place for the ends at which a maze gets a picture, and that run. Later mazes have their
/// ends there, so a program that expects them on certain sides fails only for that.
fn find_ends_that_work(exam: &mut Exam) -> Result<Option<(Ends, Trial)>> {
    let (mut working, mut first_failure) = (None, None);
    for ends in ENDS {
        let trial = exam.solve(&Draft::new(0, ends).input())?;
        match draws(&trial) {
            Finding::Holds => working = working.or(Some((ends, trial))),
            failure => first_failure = first_failure.or(Some(failure)),
        }
        if exam.candidate.seems_to_hang_always() {
            break;
        }
    }
    let finding = first_failure.unwrap_or(Finding::Holds);
    if working.is_some() {
        exam.sheet.note(SOLVES, Finding::Holds);
        exam.sheet.note(ANY_ENDS, finding);
    } else {
        exam.sheet.note(SOLVES, finding);
    }
    Ok(working)
}

fn judge_pictures(exam: &mut Exam, ends: Ends) -> Result<()> {
    let mut trials = Vec::new();
    let all_ends = if exam.sheet.holds(ANY_ENDS) { &ENDS[..] } else { &[ends] };
    let mut seeds = 0..;
    for (&ends, mistake) in
        all_ends.iter().cycle().zip(MISTAKES.into_iter().cycle()).take(PICTURES_READ)
    {
        let maze = mazes::misleading(mistake, ends, &mut seeds);
        let trial = exam.solve(&maze.to_bytes().into())?;
        match draws(&trial) {
            Finding::Holds => trials.push((maze, trial)),
            failure => {
                exam.sheet.note(SOLVES, failure);
                break;
            }
        }
    }
    for (_, trial) in &trials {
        judge_markup(exam.sheet, &trial.run.stdout, Some(trial));
    }
    if let [(_, first), (_, second), ..] = &trials[..] {
        if first.run.stdout == second.run.stdout {
            let fault = first.evidence("another maze got the very same picture");
            exam.sheet.note(PICTURES_DIFFER, Finding::Breaks(fault));
            exam.sheet.leave(&[WALLS, ROUTE], PICTURES_DIFFER);
            return Ok(());
        }
        exam.sheet.note(PICTURES_DIFFER, Finding::Holds);
    }
    for (maze, trial) in &trials {
        judge_content(exam.sheet, &trial.run.stdout, maze, Some(trial));
    }
    Ok(())
}

fn judge_valid_files(exam: &mut Exam, ends: Ends) -> Result<()> {
    let generated = |sizes: &[(u16, u16)]| -> Vec<Input> {
        sizes.iter().map(|&(width, height)| mazes::generated(width, height)).collect()
    };
    // A refusal may be due to a fault that is known already, so each rule names those.
    for (rule, inputs, causes) in [
        (SOLVES_RECTANGLES, generated(&[(9, 5), (5, 9)]), &[SOLVES, ANY_ENDS, ROWS_COLUMNS][..]),
        (SOLVES_SIZES, generated(&[(2, 2), (130, 130), (255, 255)]), &[SOLVES, ANY_ENDS]),
        (SEALED_ROOM, vec![mazes::with_sealed_room(ends)], &[SOLVES]),
        (TWO_DOOR_CORNER, vec![mazes::with_two_door_corner(ends)], &[SOLVES, ANY_ENDS]),
    ] {
        exam.judge(rule, inputs, |exam, input| {
            let trial = exam.solve(&input)?;
            let cause = causes.iter().find(|cause| exam.sheet.is_broken(cause));
            Ok(match (draws_it_right(exam, &input, &trial), cause) {
                (Finding::Breaks(evidence), Some(cause)) => Finding::SameFault(cause, evidence),
                (finding, _) => finding,
            })
        })?;
    }
    Ok(())
}

/// Whether a valid maze gets a picture. If the program's other pictures were all found right, this
/// one is read too.
fn draws_it_right(exam: &mut Exam, input: &Input, trial: &Trial) -> Finding {
    let finding = draws(trial);
    if finding != Finding::Holds {
        return finding;
    }
    judge_markup(exam.sheet, &trial.run.stdout, Some(trial));
    let is_readable = exam.sheet.holds(WALLS) && exam.sheet.holds(ROUTE);
    let maze = Maze::from_bytes(&input.bytes).ok();
    let maze = maze.filter(|maze| is_readable && ROOMS_READ.contains(&maze.size().area()));
    maze.map_or(Finding::Holds, |maze| whole_finding(trial, &maze))
}

/// The assignment says only that such a file is invalid, so anything but a picture is a refusal.
/// `model` is a run on a valid file.
fn refusal(trial: &Trial, model: &Trial) -> Finding {
    let is_message_in_svg =
        prints(trial, "<text") && trial.run.stdout.len() * 4 < model.run.stdout.len();
    let complains = trial.run.ending != model.run.ending
        || (model.run.stderr.is_empty() && !trial.run.stderr.is_empty())
        || is_message_in_svg;
    match trial.mishap() {
        Some(mishap) => mishap,
        None if !has_picture(trial) => Finding::Holds,
        None if complains => {
            Finding::Remark(trial.evidence("it complains, but draws a picture too"))
        }
        None => Finding::Breaks(trial.evidence("a picture was drawn, as for a valid maze")),
    }
}
