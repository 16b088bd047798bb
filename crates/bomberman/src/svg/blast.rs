//! A board with its blast drawn on it.

use super::{centre, panel, placed, signs};
use crate::board::{Board, Cell};
use crate::rules::{self, Arm, Step};
use grid_core::{Grid, Position, Sides};

/// The drawing of `board` and of the blast that starts at `first`. The fire lies under the signs.
/// Over them, each bomb that explodes has its number, and each enemy those of the bombs that hit it.
pub(super) fn draw(board: &Board, first: Position) -> String {
    let (bombs, attackers) = bombs_and_attackers(board, first);
    let mut drawing = fire(board, &bombs) + &panel::draw(board);
    for (number, &bomb) in (1..).zip(&bombs) {
        drawing += &placed(centre(bomb), 1, &signs::in_corners(&[number], signs::order));
    }
    for ((at, cell), numbers) in board.cells().zip(attackers.cells()) {
        if let Cell::Enemy(lives) = cell {
            let cross = if numbers.len() == lives.into() { signs::CROSS } else { "" };
            drawing += &placed(centre(at), 1, &(signs::in_corners(numbers, signs::hit) + cross));
        }
    }
    drawing
}

/// The bombs in the order of `--explain`, which numbers them from 1, and for each enemy the numbers
/// of those that take a life from it.
fn bombs_and_attackers(board: &Board, first: Position) -> (Vec<Position>, Grid<Vec<usize>>) {
    let (mut bombs, mut attackers) = (vec![first], Grid::filled(board.size(), Vec::new()));
    rules::detonate(&mut board.clone(), first, |arm, step| {
        if step == Step::Lit {
            bombs.push(arm.at);
        } else if let (Step::Hit { .. }, Some(numbers)) = (step, attackers.get_mut(arm.at)) {
            numbers.extend(bombs.iter().position(|&bomb| bomb == arm.bomb).map(|index| index + 1));
            numbers.sort();
        }
    });
    (bombs, attackers)
}

/// The arms of `bombs`: a tint and a line from cell to cell, and an arrowhead in each last cell.
fn fire(board: &Board, bombs: &[Position]) -> String {
    let mut squares: String = bombs.iter().map(|&bomb| signs::square(centre(bomb))).collect();
    let (mut steps, mut arrowheads) = (String::new(), String::new());
    // The headings with which arms have entered each cell, so that a stretch that a thousand arms
    // share is drawn once.
    let mut entered = Grid::filled(board.size(), Sides::NONE);
    for mut arm in bombs.iter().flat_map(|&bomb| Arm::all_four(board, bomb)) {
        let (mut heading, mut has_moved) = (arm.heading, false);
        while arm.advance(board).is_ok() {
            if let Some(sides) = entered.get_mut(arm.at).filter(|sides| !sides.contains(heading)) {
                *sides = sides.with(heading);
                squares += &signs::square(centre(arm.at));
                steps += &signs::step(centre(arm.at), heading);
            }
            (heading, has_moved) = (arm.heading, true);
        }
        if has_moved {
            arrowheads += &signs::arrowhead(centre(arm.at), heading);
        }
    }
    signs::fire(&squares, &steps, &arrowheads)
}
