//! What a picture shows of a blast.

use crate::board::Board;
use crate::rules::{self, Arm, Step};
use grid_core::{Direction, Grid, Position, Sides};

/// The paths of all the arms. They are noted by cell, so that a stretch that a thousand arms share
/// is drawn once.
pub(super) struct Blast {
    /// The bombs, in the order in which `--explain` tells them.
    pub bombs: Vec<Position>,
    /// The headings with which arms entered each cell.
    pub entered: Grid<Sides>,
    /// The headings with which arms ended in each cell.
    pub ended: Grid<Sides>,
}

impl Blast {
    /// The blast that starts with the bomb at `first`.
    pub fn new(board: &Board, first: Position) -> Self {
        let mut bombs = vec![first];
        rules::detonate(&mut board.clone(), first, |arm, step| {
            if step == Step::Lit {
                bombs.push(arm.at);
            }
        });
        let mut entered = Grid::filled(board.size(), Sides::NONE);
        let mut ended = entered.clone();
        for mut arm in bombs.iter().flat_map(|&bomb| Arm::all_four(board, bomb)) {
            let (mut heading, mut has_moved) = (arm.heading, false);
            while arm.advance(board).is_ok() {
                note(&mut entered, arm.at, heading);
                (heading, has_moved) = (arm.heading, true);
            }
            if has_moved {
                note(&mut ended, arm.at, heading);
            }
        }
        Self { bombs, entered, ended }
    }
}

/// Adds `heading` to those at `position`.
fn note(headings: &mut Grid<Sides>, position: Position, heading: Direction) {
    if let Some(sides) = headings.get_mut(position) {
        *sides = sides.with(heading);
    }
}
