//! Judges the rules about cells and fire, from the simplest up, and then random boards.

use super::exam::{finding, Exam};
use super::fire::{is_settled, Skill};
use super::puzzle::{spelled, Puzzle};
use super::random;
use super::rules::{CELLS, COORDINATES, EDGE, LIVES, NO_PANIC, RANDOM_BOARDS};
use super::scenes::{Scenes, BLASTS, FOUR_ENEMIES, KINDS_OF_CELL, OFF_DIAGONAL};
use crate::judge::rule::Rule;
use crate::judge::sheet::Finding;
use anyhow::Result;
use bomberman::Cell;
use grid_core::Position;
use std::time::{Duration, Instant};

pub const RANDOM_COUNT: usize = 200;
/// How many random boards are drawn, at most, in search of fair ones.
const RANDOM_DRAWS: usize = 20_000;
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// The rules that [`judge`] settles.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    BLASTS.iter().map(|scenes| scenes.rule).chain([CELLS, COORDINATES, RANDOM_BOARDS])
}

pub fn judge(exam: &mut Exam) -> Result<()> {
    if let Some(evidence) = transposed_result(exam)? {
        exam.sheet.note(CELLS, Finding::Breaks(evidence));
        exam.sheet.leave(&rules().collect::<Vec<_>>(), CELLS);
        return Ok(());
    }
    judge_cells(exam)?;
    judge_coordinates(exam)?;
    judge_fallen_enemy(exam)?;
    for scenes in BLASTS {
        // A rule that is left out of the report still shows which later boards are fair.
        if exam.sheet.wants(scenes.rule) || scenes.skill.is_some() {
            judge_scenes(exam, scenes)?;
        }
    }
    if exam.sheet.wants(RANDOM_BOARDS) {
        let finding = judge_random_boards(exam)?;
        exam.sheet.note(RANDOM_BOARDS, finding);
    }
    Ok(())
}

/// The rule that names the fault, if `finding` on `rule` is one.
fn rule_at_fault(finding: &Finding, rule: &'static Rule) -> Option<&'static Rule> {
    match finding {
        Finding::Breaks(_) => Some(rule),
        Finding::SameFault(..) => Some(NO_PANIC),
        _ => None,
    }
}

/// The evidence, if the result has its rows for columns. Nearly every later board would show that.
fn transposed_result(exam: &Exam) -> Result<Option<String>> {
    let puzzle = exam.habits.probe.with(Position::new(1, 0), Cell::Rock);
    let trial = exam.run(exam.habits.setup(&puzzle))?;
    let fault = "the result has its rows and its columns exchanged";
    let is_transposed = trial.shows(&puzzle.transposed().answer());
    Ok(is_transposed.then(|| trial.evidence(fault, Some(&puzzle.answer()))))
}

/// Looks for `F0` in a result, which would fail every board on which an enemy falls.
fn judge_fallen_enemy(exam: &mut Exam) -> Result<()> {
    let Ok(puzzle) = exam.fair_form(&Puzzle::drawn(FOUR_ENEMIES)) else { return Ok(()) };
    let trial = exam.run(exam.habits.setup(&puzzle))?;
    let answer = String::from_utf8_lossy(trial.answer.as_deref().unwrap_or_default());
    if answer.split_whitespace().any(|cell| cell == "F0") {
        let fault = "an enemy with no life left is written as F0, and not as _";
        exam.sheet.note(LIVES, Finding::Breaks(trial.evidence(fault, Some(&puzzle.answer()))));
        exam.habits.writes_f0 = true;
    }
    Ok(())
}

fn judge_cells(exam: &mut Exam) -> Result<()> {
    let (mut mishandled, mut first_evidence) = (Vec::new(), None);
    for word in KINDS_OF_CELL {
        let cell = spelled(word);
        let finding = exam.solve(&exam.habits.probe.with(Position::new(1, 1), cell))?;
        exam.lacking
            .extend(rule_at_fault(&finding, CELLS).map(|rule| (Skill::of_cell(cell), rule)));
        match finding {
            Finding::Breaks(evidence) => {
                mishandled.push(word);
                first_evidence.get_or_insert(evidence);
            }
            other => exam.sheet.note(CELLS, other),
        }
    }
    if let Some(evidence) = first_evidence {
        let fault = format!("with {} out of the fire's way, {evidence}", mishandled.join(" or "));
        exam.sheet.note(CELLS, Finding::Breaks(fault));
    }
    Ok(())
}

fn judge_coordinates(exam: &mut Exam) -> Result<()> {
    let puzzle = Puzzle::drawn(OFF_DIAGONAL);
    let mut finding = exam.solve(&puzzle)?;
    if let Some(rule) = rule_at_fault(&finding, COORDINATES) {
        exam.habits.exchanges_coordinates = true;
        match (exam.solve(&puzzle)?, &finding) {
            (Finding::Holds, Finding::Breaks(evidence) | Finding::SameFault(_, evidence)) => {
                finding = Finding::Breaks(format!("X is taken for the row, so {evidence}"));
            }
            _ => {
                exam.habits.exchanges_coordinates = false;
                exam.lacking.push((Skill::Coordinates, rule));
            }
        }
    }
    exam.sheet.note(COORDINATES, finding);
    Ok(())
}

/// A rule holds if it holds on every board that can fairly be tried, and there is such a board.
fn judge_scenes(exam: &mut Exam, scenes: &Scenes) -> Result<()> {
    let mut obstacle = None;
    for puzzle in scenes.puzzles() {
        let finding = exam.solve(&puzzle)?;
        if let Finding::DependsOn(cause) = finding {
            obstacle.get_or_insert(cause);
            continue;
        }
        let at_fault = rule_at_fault(&finding, scenes.rule);
        exam.sheet.note(scenes.rule, finding);
        if let Some(rule) = at_fault {
            exam.lacking.extend(scenes.skill.map(|skill| (skill, rule)));
            exam.habits.needs_ring |= scenes.rule == EDGE;
            return Ok(());
        }
    }
    if let Some(cause) = obstacle.filter(|_| !exam.sheet.holds(scenes.rule)) {
        // The skill is untested, so a later board must not take the blame for it.
        exam.lacking.extend(scenes.skill.map(|skill| (skill, cause)));
        exam.sheet.note(scenes.rule, Finding::DependsOn(cause));
    }
    Ok(())
}

fn judge_random_boards(exam: &mut Exam) -> Result<Finding> {
    if let Some(&(_, cause)) = exam.lacking.iter().find(|(skill, _)| *skill == Skill::Reach) {
        return Ok(Finding::DependsOn(cause));
    }
    let drawn =
        random::puzzles().take(RANDOM_DRAWS).map(|puzzle| without_rejected_cells(exam, puzzle));
    let fair = drawn.filter(|puzzle| exam.is_fair(puzzle));
    let puzzles: Vec<Puzzle> = fair.take(RANDOM_COUNT).collect();
    if let (true, Some(&(_, cause))) = (puzzles.len() < RANDOM_COUNT, exam.lacking.first()) {
        return Ok(Finding::DependsOn(cause));
    }
    let mut outcome = Finding::Holds;
    for puzzle in puzzles {
        match exam.solve(&puzzle)? {
            Finding::Holds => {}
            Finding::Breaks(evidence) => {
                return shrink(exam, puzzle, evidence).map(Finding::Breaks)
            }
            // A panic has its own rule, and must not hide a wrong answer on a later board.
            other => outcome = other,
        }
    }
    Ok(outcome)
}

/// A large board has every kind of cell, so passing over such boards would leave only small ones.
fn without_rejected_cells(exam: &Exam, mut puzzle: Puzzle) -> Puzzle {
    let is_rejected = |cell| exam.lacking.iter().any(|&(skill, _)| skill == Skill::of_cell(cell));
    for at in puzzle.cells.size().positions() {
        if at != puzzle.start && puzzle.cells.get(at).is_some_and(|&cell| is_rejected(cell)) {
            puzzle.cells.set(at, Cell::Empty);
        }
    }
    puzzle
}

/// The evidence of the simplest puzzle found that fails as `puzzle` does.
fn shrink(exam: &Exam, mut puzzle: Puzzle, mut evidence: String) -> Result<String> {
    let start = Instant::now();
    let mut made_progress = true;
    while made_progress {
        made_progress = false;
        let (mut options, mut step) = (random::simplifications(&puzzle), 0);
        while step < options.len() && start.elapsed() < SHRINKING_TIME {
            if let Some(simpler_evidence) = wrong_answer(exam, &options[step])? {
                // The step stays as it is: in the new list it stands for the next change.
                (puzzle, evidence, made_progress) = (options[step].clone(), simpler_evidence, true);
                options = random::simplifications(&puzzle);
            } else {
                step += 1;
            }
        }
    }
    Ok(evidence)
}

/// The evidence, if `puzzle` is fair and the program gets it wrong.
fn wrong_answer(exam: &Exam, puzzle: &Puzzle) -> Result<Option<String>> {
    let Some(puzzle) = exam.fair_form(puzzle).ok().filter(is_settled) else { return Ok(None) };
    match finding(&exam.run(exam.habits.setup(&puzzle))?, &puzzle.answer()) {
        Finding::Breaks(evidence) => Ok(Some(evidence)),
        _ => Ok(None),
    }
}
