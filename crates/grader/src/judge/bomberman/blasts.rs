//! The rules about cells and fire, from the simplest up, and then random boards.
//!
//! A board needs the rules that its fire calls on, so it is passed over if one of them has failed.

use super::exam::Exam;
use super::fire::{cells_called_on, is_settled, rules_called_on, USUAL_SIDES};
use super::puzzle::{spelled, Puzzle};
use super::random;
use super::rules::*;
use super::scenes::{Role, Scenes, BLASTS, FOUR_ENEMIES, KINDS_OF_CELL, OFF_DIAGONAL};
use super::{Case, Step};
use crate::judge::rule::Rule;
use crate::judge::sheet::Finding;
use anyhow::Result;
use bomberman::Cell;
use grid_core::Position;
use std::time::Duration;

const RANDOM_COUNT: usize = 200;
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub fn steps<'a>() -> Vec<Step<'a>> {
    // A fault of the fire can show on a rich board that does not seem to call on its rule. Those
    // of the edge and of the size cannot, since the boards are changed to suit them.
    let simple_rules = BLASTS.iter().map(|scenes| scenes.rule).take_while(|&rule| rule != EXAMPLES);
    let mut of_fire: Vec<&Rule> =
        simple_rules.filter(|it| ![EDGE, BOARD_SIZE].contains(it)).collect();

    let mut steps = vec![Step::once(CELLS, cells), Step::once(COORDINATES, coordinates)];
    for scenes in BLASTS {
        if scenes.rule == BOARD_SIZE {
            steps.push(Step::once(BOARD_SIZE, one_size));
        }
        let step = Step::new(scenes.rule, |exam| scene_cases(exam, scenes));
        steps.push(if scenes.rule == EXAMPLES { step.excused_by(&of_fire) } else { step });
    }
    of_fire.push(EXAMPLES);
    steps.push(Step::new(RANDOM_BOARDS, random_cases).excused_by(&of_fire));
    steps.push(Step::once(LIVES, fallen_enemy));

    let mut earlier = Vec::new();
    let link = |step: Step<'a>| {
        // No board says anything of a program whose arms do not reach what they should.
        let basics = [FOUR_ARMS, RANGE].into_iter().filter(|rule| earlier.contains(rule));
        let step = step.needs(&basics.collect::<Vec<_>>()).follows(&earlier);
        earlier.push(step.rule);
        step.runs_if_skipped()
    };
    steps.into_iter().map(link).collect()
}

/// Bombs are told apart only by whether they pierce.
fn kind(cell: Cell) -> Cell {
    match cell {
        Cell::Bomb(_) => Cell::Bomb(1),
        Cell::PiercingBomb(_) => Cell::PiercingBomb(1),
        other => other,
    }
}

fn cells(exam: &mut Exam) -> Result<Finding> {
    let puzzle = exam.probe.with(Position::new(1, 0), Cell::Rock);
    let trial = exam.run(exam.setup(&puzzle))?;
    if trial.shows(&puzzle.transposed().answer()) {
        exam.mishandled = KINDS_OF_CELL.map(spelled).map(kind).into();
        let fault = "the result has its rows and its columns exchanged";
        return Ok(Finding::Breaks(trial.evidence(fault, Some(&puzzle.answer()))));
    }
    let (mut words, mut gravest) = (Vec::new(), Finding::Nothing);
    for word in KINDS_OF_CELL {
        let finding = exam.solve(&exam.probe.with(Position::new(1, 1), spelled(word)))?;
        if finding != Finding::Holds {
            exam.mishandled.push(kind(spelled(word)));
            words.push(word);
        }
        gravest = gravest.or_graver(finding);
    }
    if let Finding::Breaks(evidence) = &mut gravest {
        *evidence = format!("with {} out of the fire's way, {evidence}", words.join(" or "));
    }
    Ok(gravest)
}

fn coordinates(exam: &mut Exam) -> Result<Finding> {
    let puzzle = Puzzle::drawn(OFF_DIAGONAL);
    let finding = exam.solve(&puzzle)?.or_graver(exam.solve(&puzzle.transposed())?);
    if let Finding::Breaks(evidence) | Finding::SameFault(_, evidence) = &finding {
        exam.worked_around.push(COORDINATES);
        if exam.solve(&puzzle)? == Finding::Holds {
            return Ok(Finding::Breaks(format!("X is taken for the row, so {evidence}")));
        }
        exam.worked_around.pop();
    }
    Ok(finding)
}

/// Names the fault, if the first run showed that the program takes only 7×7 boards.
fn one_size(exam: &mut Exam) -> Result<Finding> {
    if !exam.has_one_size {
        return Ok(Finding::Nothing);
    }
    Ok(match exam.solve(&Puzzle::lone_bomb(USUAL_SIDES[0]))? {
        Finding::Breaks(evidence) => {
            Finding::Breaks(format!("a 7x7 board works, but not a 5x5 one: {evidence}"))
        }
        other => other,
    })
}

/// Looks for `F0` in a result, which every other case takes for an empty cell.
fn fallen_enemy(exam: &mut Exam) -> Result<Finding> {
    let puzzle = Puzzle::drawn(FOUR_ENEMIES);
    let trial = exam.run(exam.setup(&puzzle))?;
    let mut cells = trial.answer().unwrap_or_default().split(u8::is_ascii_whitespace);
    if !cells.any(|cell| cell == b"F0") {
        return Ok(Finding::Nothing);
    }
    let fault = "an enemy with no life left is written as F0, and not as _";
    Ok(Finding::Breaks(trial.evidence(fault, Some(&puzzle.answer()))))
}

/// A program that mishandles the edge gets a ring of walls round each board. They stop an arm just
/// as the edge did, so the board asks the same question.
fn ring(exam: &Exam) -> u16 {
    exam.faulty.contains(&EDGE).into()
}

/// The side to which a board is filled out before it gets its ring.
fn least_side(exam: &Exam) -> u16 {
    if exam.has_one_size || exam.faulty.contains(&BOARD_SIZE) {
        USUAL_SIDES[1] - 2 * ring(exam)
    } else {
        0
    }
}

/// `puzzle` as the program is given it, and the rules that it then needs.
fn adapt(exam: &Exam, puzzle: &Puzzle) -> (Puzzle, Vec<&'static Rule>) {
    let puzzle = puzzle.padded(least_side(exam));
    let puzzle = puzzle.placed(puzzle.side() + 2 * ring(exam), ring(exam), Cell::Wall);
    let mut needs = rules_called_on(&puzzle);
    let is_mishandled = |cell| exam.mishandled.contains(&kind(cell));
    if !exam.mishandled.is_empty() && cells_called_on(&puzzle).into_iter().any(is_mishandled) {
        needs.insert(0, CELLS);
    }
    (puzzle, needs)
}

fn scene_cases<'a>(exam: &Exam, scenes: &Scenes) -> Vec<Case<'a>> {
    let rule = scenes.rule;
    let case = |(puzzle, role)| {
        let (puzzle, needs) = adapt(exam, &puzzle);
        Case::new(needs.clone(), move |exam| {
            let hangs = exam.clock.hangs();
            let finding = solve(exam, rule, &puzzle, &needs)?;
            let is_wrong = matches!(finding, Finding::Breaks(_) | Finding::SameFault(..));
            if is_wrong && !exam.faulty.contains(&rule) {
                exam.faulty.push(rule);
                // The program has the main idea, so later boards that call on it are worth a try.
                if role == Role::Detail && exam.clock.hangs() == hangs {
                    exam.worked_around.push(rule);
                }
            }
            Ok(if role == Role::Detail { finding.without_credit() } else { finding })
        })
    };
    scenes.puzzles(least_side(exam)).into_iter().map(case).collect()
}

/// Tries a board of `rule`. A wrong answer says nothing if another fault can explain it. A hang is
/// never passed over, since the next board would cost as much again.
fn solve(
    exam: &mut Exam,
    rule: &Rule,
    puzzle: &Puzzle,
    needs: &[&'static Rule],
) -> Result<Finding> {
    let hangs = exam.clock.hangs();
    let finding = exam.solve(puzzle)?;
    let mut suspects = needs.iter().chain(&[RANGE]).filter(|other| **other != rule);
    Ok(match suspects.find(|other| exam.faulty.contains(other)) {
        Some(cause) if finding != Finding::Holds && exam.clock.hangs() == hangs => {
            Finding::Waits(cause)
        }
        _ => finding,
    })
}

fn random_cases<'a>(exam: &Exam) -> Vec<Case<'a>> {
    // A large board has every kind of cell, so the mishandled ones are taken out.
    let clean = |puzzle: Puzzle| {
        let is_mishandled = |cell| exam.mishandled.contains(&kind(cell));
        let cleaned = puzzle.with_each(|cell| if is_mishandled(cell) { Cell::Empty } else { cell });
        cleaned.with(puzzle.start, puzzle.cells.get(puzzle.start).copied().unwrap_or(Cell::Bomb(1)))
    };
    let case = |puzzle: Puzzle| {
        let (adapted, needs) = adapt(exam, &puzzle);
        Case::new(needs.clone(), move |exam| match solve(exam, RANDOM_BOARDS, &adapted, &needs)? {
            Finding::Breaks(evidence) => {
                shrink(exam, puzzle, &needs, evidence).map(Finding::Breaks)
            }
            other => Ok(other),
        })
    };
    random::puzzles().map(clean).filter(is_settled).take(RANDOM_COUNT).map(case).collect()
}

/// The evidence of the simplest puzzle found that fails as `puzzle` does. It calls on no rule
/// outside `needs`, so that it cannot drift to a fault that is known already.
fn shrink(
    exam: &mut Exam,
    mut puzzle: Puzzle,
    needs: &[&Rule],
    mut evidence: String,
) -> Result<String> {
    let deadline = exam.clock.spent() + SHRINKING_TIME;
    let mut made_progress = true;
    while std::mem::take(&mut made_progress) {
        let (mut options, mut step) = (random::simplifications(&puzzle), 0);
        while step < options.len() && exam.clock.spent() < deadline && !exam.clock.is_late() {
            let (simpler, its_needs) = adapt(exam, &options[step]);
            let is_fair = its_needs.iter().all(|rule| needs.contains(rule)) && is_settled(&simpler);
            let finding = if is_fair { exam.solve(&simpler)? } else { Finding::Nothing };
            if let Finding::Breaks(simpler_evidence) = finding {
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
