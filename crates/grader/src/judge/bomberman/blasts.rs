//! The rules about cells and fire, from the simplest up, and then random boards.

use super::adaptation::Adaptation;
use super::exam::Exam;
use super::fire::{is_unambiguous, USUAL_SIDES};
use super::puzzle::{spelled, Puzzle};
use super::random;
use super::rules::*;
use super::scenes::{Scenes, BLASTS, FOUR_ENEMIES, KINDS_OF_CELL, OFF_DIAGONAL};
use super::{Case, Step};
use crate::judge::finding::Finding;
use crate::judge::scope::Role;
use crate::judge::verdicts::Verdicts;
use anyhow::Result;
use bomberman::Cell;
use grid_core::Position;
use std::time::Duration;

const RANDOM_COUNT: usize = 150;
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub fn steps<'a>() -> Vec<Step<'a>> {
    let mut steps = vec![Step::once(CELLS, cells), Step::once(COORDINATES, coordinates)];
    for scenes in BLASTS {
        if scenes.rule == BOARD_SIZE {
            steps.push(Step::once(BOARD_SIZE, one_size));
        }
        steps.push(Step::new(scenes.rule, |exam, verdicts| scene_cases(exam, verdicts, scenes)));
    }
    steps.push(Step::new(RANDOM_BOARDS, random_cases));
    steps.push(Step::once(LIVES, fallen_enemy));

    let mut earlier = Vec::new();
    let link = |step: Step<'a>| {
        let step = step.follows(&earlier);
        earlier.push(step.rule);
        step.runs_if_skipped()
    };
    steps.into_iter().map(link).collect()
}

fn cells(exam: &mut Exam) -> Result<Finding> {
    let puzzle = exam.base_puzzle.with(Position::new(1, 0), Cell::Rock);
    let trial = exam.run(exam.invocation(&puzzle))?;
    if trial.shows(&puzzle.transposed().answer()) {
        exam.unsupported_cells = KINDS_OF_CELL.map(spelled).into();
        let fault = "the result has its rows and its columns exchanged";
        return Ok(Finding::Failed(trial.evidence(fault, Some(&puzzle.answer()))));
    }
    let (mut words, mut worst) = (Vec::new(), Finding::NoEvidence);
    for word in KINDS_OF_CELL {
        let finding = exam.solve(&exam.base_puzzle.with(Position::new(1, 1), spelled(word)))?;
        if finding != Finding::Passed {
            exam.unsupported_cells.push(spelled(word));
            words.push(word);
        }
        worst = worst.or_worse(finding);
    }
    if let Finding::Failed(evidence) = &mut worst {
        *evidence = format!("with {} out of the fire's way, {evidence}", words.join(" or "));
    }
    Ok(worst)
}

fn coordinates(exam: &mut Exam) -> Result<Finding> {
    let puzzle = Puzzle::drawn(OFF_DIAGONAL);
    let finding = exam.solve(&puzzle)?.or_worse(exam.solve(&puzzle.transposed())?);
    if let Finding::Failed(evidence) | Finding::SameFault(_, evidence) = &finding {
        exam.worked_around.push(COORDINATES);
        if exam.solve(&puzzle)? == Finding::Passed {
            return Ok(Finding::Failed(format!("X is taken for the row, so {evidence}")));
        }
        exam.worked_around.pop();
    }
    Ok(finding)
}

/// Names the fault, if the first run showed that the program takes only 7×7 boards.
fn one_size(exam: &mut Exam) -> Result<Finding> {
    if !exam.has_one_size {
        return Ok(Finding::NoEvidence);
    }
    Ok(match exam.solve(&Puzzle::lone_bomb(USUAL_SIDES[0]))? {
        Finding::Failed(evidence) => {
            Finding::Failed(format!("a 7x7 board works, but not a 5x5 one: {evidence}"))
        }
        other => other,
    })
}

/// Looks for `F0` in a result, which every other case takes for an empty cell.
fn fallen_enemy(exam: &mut Exam) -> Result<Finding> {
    let puzzle = Puzzle::drawn(FOUR_ENEMIES);
    let trial = exam.run(exam.invocation(&puzzle))?;
    let mut cells = trial.answer().unwrap_or_default().split(u8::is_ascii_whitespace);
    if !cells.any(|cell| cell == b"F0") {
        return Ok(Finding::NoEvidence);
    }
    let fault = "an enemy with no life left is written as F0, and not as _";
    Ok(Finding::Failed(trial.evidence(fault, Some(&puzzle.answer()))))
}

fn scene_cases<'a>(exam: &Exam, verdicts: &Verdicts, scenes: &Scenes) -> Vec<Case<'a>> {
    let adaptation = Adaptation::new(exam, verdicts, scenes.rule == EXAMPLES);
    let case = |(puzzle, role)| {
        let (puzzle, scope) = adaptation.apply(&puzzle, role);
        Case::new(move |exam| exam.solve(&puzzle)).with_scope(scope)
    };
    scenes.puzzles(adaptation.least_side).into_iter().map(case).collect()
}

fn random_cases<'a>(exam: &Exam, verdicts: &Verdicts) -> Vec<Case<'a>> {
    let adaptation = Adaptation::new(exam, verdicts, true);
    let case = |(puzzle, scope): (Puzzle, _)| {
        // Shrinking takes many runs, so it is done only for a board that the report will show.
        let is_shown = verdicts.explanation(RANDOM_BOARDS, &scope).is_none();
        let adaptation = adaptation.clone();
        let case = Case::new(move |exam| match exam.solve(&puzzle)? {
            Finding::Failed(evidence) if is_shown => {
                shrink(exam, &adaptation, puzzle, evidence).map(Finding::Failed)
            }
            other => Ok(other),
        });
        case.with_scope(scope)
    };
    let puzzles = random::puzzles().map(|puzzle| adaptation.apply(&puzzle, Role::Overall));
    puzzles.filter(|(puzzle, _)| is_unambiguous(puzzle)).take(RANDOM_COUNT).map(case).collect()
}

/// The evidence of the simplest puzzle found that fails as `puzzle` does. It depends on no rule
/// that `puzzle` does not, so it cannot be an example of some other fault.
fn shrink(
    exam: &mut Exam,
    adaptation: &Adaptation,
    mut puzzle: Puzzle,
    mut evidence: String,
) -> Result<String> {
    let allowed = adaptation.apply(&puzzle, Role::Overall).1.dependencies;
    let deadline = exam.clock.spent() + SHRINKING_TIME;
    let mut made_progress = true;
    while std::mem::take(&mut made_progress) {
        let (mut options, mut step) = (random::simplifications(&puzzle), 0);
        while step < options.len() && exam.clock.spent() < deadline && !exam.clock.is_late() {
            let (simpler, scope) = adaptation.apply(&options[step], Role::Overall);
            let is_usable = scope.dependencies.iter().all(|it| allowed.contains(it))
                && is_unambiguous(&simpler);
            let finding = if is_usable { exam.solve(&simpler)? } else { Finding::NoEvidence };
            if let Finding::Failed(simpler_evidence) = finding {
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
