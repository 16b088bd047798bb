//! The search for a *rival*: a board with as many mirrors and the same results, but on other cells.
//!
//! It goes through every way to route the rays between their ports, and turns back when a routing
//! overspends its [`Slack`]. It decides first the cells where two tips meet, which peels the board
//! from its corners, and of those the ones that have the most [`Failures`].
//!
//! Which boards [`is_proved_unique`] accepts depends on how many steps this search takes. Seeds
//! depend on that in turn, so the order of the search and its bounds must not change.

mod attempt;
mod sketch;
mod slack;
#[cfg(test)]
mod tests;

pub use slack::Slack;

use crate::rules::{Board, Port};
use crate::search::failures::Failures;
use crate::search::tip::{meeting_cells, Tip};
use attempt::{Attempt, Stuck};
use sketch::Effect;
use std::ops::ControlFlow;

/// A rival of `board`, if it has one, however long the search takes.
pub fn rival(board: &Board) -> Option<Board> {
    match search(board, u64::MAX) {
        ControlFlow::Break(Stop::Found(rival)) => Some(rival),
        _ => None,
    }
}

/// Whether a search of at most `steps` steps shows that `board` has no rival.
pub fn is_proved_unique(board: &Board, steps: u64) -> bool {
    search(board, steps).is_continue()
}

/// Why a search ended before it had tried everything.
enum Stop {
    Found(Board),
    OutOfSteps,
}

fn search(board: &Board, steps: u64) -> ControlFlow<Stop> {
    let mut search = Search { board, steps_left: steps, failures: Failures::NONE };
    search.explore(&Attempt::new(&board.results(), board.cells().count()))
}

struct Search<'a> {
    board: &'a Board,
    steps_left: u64,
    failures: Failures,
}

impl Search<'_> {
    /// Tries every way to finish `attempt`. Each level narrows one cell, and no cell can be
    /// narrowed more than twice.
    fn explore(&mut self, attempt: &Attempt) -> ControlFlow<Stop> {
        let Some((laser, tip)) = self.most_pressing(attempt) else {
            return match attempt.sketch().board_other_than(self.board.cells()) {
                Some(rival) => ControlFlow::Break(Stop::Found(rival)),
                None => ControlFlow::Continue(()),
            };
        };
        for effect in self.likeliest_first(tip) {
            if !attempt.allows(laser, tip, effect) {
                continue;
            }
            if self.steps_left == 0 {
                return ControlFlow::Break(Stop::OutOfSteps);
            }
            self.steps_left -= 1;
            let mut next = *attempt;
            match next.decide(tip, effect) {
                Ok(()) => self.explore(&next)?,
                Err(Stuck(laser)) => self.failures.note(tip.cell, &[laser]),
            }
        }
        ControlFlow::Continue(())
    }

    /// The waiting laser to follow next, unless every ray is complete.
    fn most_pressing(&self, attempt: &Attempt) -> Option<(Port, Tip)> {
        let meetings = meeting_cells(attempt.waiting().map(|(_, tip)| tip));
        attempt.waiting().max_by_key(|&(laser, tip)| {
            (meetings & tip.cell.bit() != 0, self.failures.score(laser, tip.cell))
        })
    }

    /// The effects to try on `tip`. The board's own goes first: most rivals differ in few cells.
    fn likeliest_first(&self, tip: Tip) -> [Effect; 4] {
        let content = self.board.get(tip.cell);
        let heading = content.map_or(tip.heading, |mirror| mirror.deflect(tip.heading));
        let mut effects = Effect::ALL;
        effects.sort_by_key(|effect| effect.deflect(tip.heading) != heading);
        effects
    }
}
