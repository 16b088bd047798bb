//! The rules about the pictures that a program draws, and the files that it refuses.

use super::exam::{comparison, unusual_lines, Exam, Trial};
use super::mazes::{self, Ends, Input, MazeFile, ENDS};
use super::pictures::{content_in_time, markup_in_time};
use super::rules::*;
use super::{observed, Case, Step};
use crate::judge::candidate::uncaught_error;
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use crate::judge::scope::{Role, Scope};
use crate::judge::verdicts::Verdicts;
use anyhow::Result;
use laberinto::Maze;
use std::ops::Range;

/// How many pictures, at most, are read for their walls and their route.
const PICTURES_READ: usize = 8;
/// The sizes of the other mazes that are read. A smaller one shows too little to be sure of.
const ROOMS_READ: Range<usize> = 25..100;
/// After this many runs that time out, the program is taken to hang on every maze.
const MAX_HANGS: usize = 3;

pub fn steps<'a>() -> Vec<Step<'a>> {
    let read = |rule| Step::once(rule, move |exam| Ok(read_pictures(exam, rule)));
    // The first two places for the ends have a door on each of the four sides between them.
    let rectangles = |all_ends: &[Ends]| {
        let sizes = |&ends| [mazes::generated(9, 5, ends), mazes::generated(5, 9, ends)];
        all_ends.iter().take(2).flat_map(sizes).collect()
    };
    vec![
        Step::once(SOLVES, find_ends_that_work),
        Step::new(SOLVES, misleading_mazes),
        observed(ANY_ENDS).needs(&[SOLVES]),
        Step::once(PICTURES_DIFFER, pictures_differ).needs(&[SOLVES]).follows(&[SOLVES]),
        read(WALLS).needs(&[PICTURES_DIFFER]),
        read(ROUTE).needs(&[PICTURES_DIFFER]),
        valid_files(SOLVES_RECTANGLES, rectangles).explained_by(&[ROWS_COLUMNS]),
        valid_files(SEALED_ROOM, |ends| vec![mazes::with_sealed_room(ends[0])]),
        // These two have their ends in corners, which is a matter for `any-ends` first.
        valid_files(TWO_DOOR_CORNER, |ends| vec![mazes::with_two_door_corner(ends[0])])
            .explained_by(&[ANY_ENDS]),
        valid_files(SOLVES_SIZES, |ends| vec![mazes::generated(2, 2, ends[0])])
            .explained_by(&[ANY_ENDS]),
        invalid_files(BAD_MAGIC),
        invalid_files(SHORT_SIDE),
        invalid_files(CUT_SHORT),
        invalid_files(TOO_FEW_ENDS),
        invalid_files(TOO_MANY_ENDS),
        invalid_files(NO_SOLUTION),
        invalid_files(ONE_SIDED_WALLS),
        invalid_files(EXTRA_BYTES),
    ]
}

pub fn sizes<'a>() -> Step<'a> {
    valid_files(SOLVES_SIZES, |ends| vec![mazes::generated(255, 255, ends[0])])
}

/// Whether `trial` drew a picture of `file`, a valid maze.
fn draws(trial: &Trial, file: &[u8]) -> Finding {
    let (rows, columns) = (file[4], file[5]);
    let has_drawn = trial.prints("<svg") && uncaught_error(&trial.run).is_none();
    let fault = format!("a valid maze of {columns} columns and {rows} rows got no picture");
    trial.finding((!has_drawn).then_some(&fault))
}

/// Tries each place for the two ends. Later mazes have theirs where it works, so a program that
/// expects them on certain sides fails only `any-ends`.
fn find_ends_that_work(exam: &mut Exam) -> Result<Finding> {
    let most_hangs = exam.clock.hangs() + MAX_HANGS;
    for ends in ENDS {
        let input = MazeFile::new(0, ends).input();
        let trial = exam.solve(&input)?;
        let finding = draws(&trial, &input.bytes);
        if finding == Finding::Passed {
            exam.observe_status_and_streams(&trial, "solving", 0);
            exam.working_ends.push(ends);
            exam.first_picture_run.get_or_insert(trial);
        }
        exam.observations.push((ANY_ENDS, finding));
        if exam.clock.hangs() == most_hangs {
            break;
        }
    }
    Ok(if exam.working_ends.is_empty() { exam.observed(ANY_ENDS) } else { Finding::NoEvidence })
}

/// The mazes whose pictures are read.
fn misleading_mazes<'a>(exam: &Exam, _: &Verdicts) -> Vec<Case<'a>> {
    let cases = mazes::misleading(&exam.working_ends).take(PICTURES_READ).map(|maze| {
        Case::new(|exam| {
            let input = Input::from(maze.to_bytes());
            let trial = exam.solve(&input)?;
            let finding = draws(&trial, &input.bytes);
            if finding == Finding::Passed {
                exam.observations.extend(markup_in_time(&mut exam.clock, &trial));
                exam.pictures.push((maze, trial));
            }
            // Even a slow program must draw the two that `pictures-differ` compares.
            Ok(if exam.pictures.len() < 2 { finding.without_credit() } else { finding })
        })
    });
    cases.collect()
}

fn pictures_differ(exam: &mut Exam) -> Result<Finding> {
    let [(_, first), (_, second), ..] = &exam.pictures[..] else { return Ok(Finding::NoEvidence) };
    let is_same = first.run.stdout == second.run.stdout;
    let fault = comparison("two different mazes got the very same picture", &[first, second]);
    Ok(Finding::from_fault(is_same.then_some(fault)))
}

/// What the pictures show of `rule`. Each is read once, for its walls and its route together.
fn read_pictures(exam: &mut Exam, rule: &Rule) -> Finding {
    for (maze, trial) in std::mem::take(&mut exam.pictures) {
        exam.observations.extend(content_in_time(&mut exam.clock, &trial, &maze));
    }
    match (exam.observed(rule), exam.observed(WELL_FORMED)) {
        // A browser cannot show such a picture either, so the teacher has nothing to look at.
        (Finding::Undecided(_), Finding::Failed(_)) => Finding::Blocked(WELL_FORMED),
        (finding, _) => finding,
    }
}

/// A step that expects a picture of each of `inputs`, which gets the places for the ends that work.
fn valid_files<'a>(rule: &'static Rule, inputs: fn(&[Ends]) -> Vec<Input>) -> Step<'a> {
    let case = |input: Input| {
        // A 2×2 maze can fail `solves-sizes`, but only the largest one can pass it.
        let role = if input.bytes[4..6] == [2, 2] { Role::Detail } else { Role::Main };
        let scope = Scope { role, dependencies: Vec::new() };
        Case::new(move |exam| draws_it_right(exam, &input)).with_scope(scope)
    };
    Step::new(rule, move |exam, _| inputs(&exam.working_ends).into_iter().map(case).collect())
        .needs(&[SOLVES])
        .explained_by(&[SOLVES])
        .follows(&[WALLS, ROUTE])
}

/// Whether a valid maze gets a picture. If the program's other pictures were all found right, this
/// one is read too.
fn draws_it_right(exam: &mut Exam, input: &Input) -> Result<Finding> {
    let trial = exam.solve(input)?;
    let finding = draws(&trial, &input.bytes);
    if finding != Finding::Passed {
        return Ok(finding);
    }
    exam.observations.extend(markup_in_time(&mut exam.clock, &trial));
    let is_readable = [WALLS, ROUTE].iter().all(|rule| exam.observed(rule) == Finding::Passed);
    let maze = Maze::from_bytes(&input.bytes).ok();
    Ok(match maze.filter(|maze| is_readable && ROOMS_READ.contains(&maze.size().area())) {
        Some(maze) => Finding::worst(
            content_in_time(&mut exam.clock, &trial, &maze).map(|(_, finding)| finding),
        ),
        None => Finding::Passed,
    })
}

/// A step that expects each of the invalid files of `rule` to be refused.
fn invalid_files<'a>(rule: &'static Rule) -> Step<'a> {
    let case = move |(its_rule, file): (_, Vec<u8>)| {
        (its_rule == rule).then(|| Case::new(|exam| refuses(exam, &file.into())))
    };
    let files = |exam: &Exam| mazes::invalid(exam.working_ends[0]).into_iter();
    Step::new(rule, move |exam, _| files(exam).filter_map(case).collect()).needs(&[SOLVES])
}

/// The assignment says only that such a file is invalid, so anything but a picture is a refusal.
fn refuses(exam: &mut Exam, input: &Input) -> Result<Finding> {
    let trial = exam.solve(input)?;
    Ok(if let Some(abnormal_end) = trial.abnormal_end() {
        abnormal_end
    } else if !trial.prints("<svg") {
        exam.observe_status_and_streams(&trial, "an invalid file", 1);
        Finding::Passed
    } else if exam.first_picture_run.as_ref().is_some_and(|model| complains(&trial, model)) {
        Finding::Remark(trial.evidence("it complains, but draws a picture too"))
    } else {
        Finding::Failed(trial.evidence("a picture was drawn, as for a valid maze"))
    })
}

/// Whether `trial` says anything that `model`, a run on a valid file, does not.
fn complains(trial: &Trial, model: &Trial) -> bool {
    let (run, model) = (&trial.run, &model.run);
    let preamble =
        |stdout: &[u8]| stdout.split(|&byte| byte == b'<').next().unwrap_or_default().to_vec();
    run.ending != model.ending
        || !unusual_lines(&run.stderr, &model.stderr).is_empty()
        || !unusual_lines(&preamble(&run.stdout), &preamble(&model.stdout)).is_empty()
        || (trial.prints("<text") && run.stdout.len() * 4 < model.stdout.len())
}
