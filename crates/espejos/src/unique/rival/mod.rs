//! The search for a second answer to a board.
//!
//! It goes through every way to route the rays between their ports, and turns back when a routing
//! overspends its [`Slack`]. It decides first the cells where two beams meet, which peels the board
//! from its corners, and of those the ones that have the most [`Failures`].
//!
//! Which boards [`is_proved_unique`] accepts depends on how many steps this search takes. Seeds
//! depend on that in turn, so the order of the search and its bounds must not change.

mod attempt;
mod sketch;
mod slack;
#[cfg(test)]
mod tests;

pub(super) use slack::Slack;

use crate::search::beam::{meeting_cells, Beam};
use crate::search::failures::Failures;
use crate::{Board, Port};
use attempt::{Attempt, Stuck};
use sketch::Effect;
use std::ops::ControlFlow;

/// A board with as many mirrors as `board` and the same results, but on a different set of cells,
/// if there is one.
///
/// The answer is exact and the search has no limit. It is quick on the boards of
/// [`deal::unique`](crate::deal::unique) and on nearly all random ones, but a large board with no
/// rival close to it can take seconds or far longer.
pub fn rival(board: &Board) -> Option<Board> {
    match search(board, u64::MAX) {
        ControlFlow::Break(Stop::Found(rival)) => Some(rival),
        ControlFlow::Break(Stop::OutOfSteps) => unreachable!("2^64 steps take millennia"),
        ControlFlow::Continue(()) => None,
    }
}

/// Whether a search of at most `steps` steps shows that `board` has no [`rival`].
pub(super) fn is_proved_unique(board: &Board, steps: u64) -> bool {
    search(board, steps).is_continue()
}

/// Whether a search of at most `steps` steps comes upon a [`rival`] of `board`.
pub(crate) fn finds_rival(board: &Board, steps: u64) -> bool {
    matches!(search(board, steps), ControlFlow::Break(Stop::Found(_)))
}

/// Why a search ended before it had tried everything.
enum Stop {
    Found(Board),
    OutOfSteps,
}

fn search(board: &Board, steps: u64) -> ControlFlow<Stop> {
    let mut search = Search { original: board, steps_left: steps, failures: Failures::NONE };
    search.explore(&Attempt::new(&board.results(), board.cells().count()))
}

struct Search<'a> {
    original: &'a Board,
    steps_left: u64,
    failures: Failures,
}

impl Search<'_> {
    /// Tries every way to finish `attempt`. Each level narrows one cell, and no cell can be
    /// narrowed more than twice.
    fn explore(&mut self, attempt: &Attempt) -> ControlFlow<Stop> {
        let Some((laser, beam)) = self.most_pressing(attempt) else {
            return match attempt.sketch().board_other_than(self.original.cells()) {
                Some(rival) => ControlFlow::Break(Stop::Found(rival)),
                None => ControlFlow::Continue(()),
            };
        };
        for effect in self.likeliest_first(beam) {
            if !attempt.allows(laser, beam, effect) {
                continue;
            }
            if self.steps_left == 0 {
                return ControlFlow::Break(Stop::OutOfSteps);
            }
            self.steps_left -= 1;
            let mut next = *attempt;
            match next.decide(beam, effect) {
                Ok(()) => self.explore(&next)?,
                Err(Stuck(laser)) => self.failures.note(beam.cell, &[laser]),
            }
        }
        ControlFlow::Continue(())
    }

    /// The waiting laser to follow next, unless every ray is complete.
    fn most_pressing(&self, attempt: &Attempt) -> Option<(Port, Beam)> {
        let meetings = meeting_cells(attempt.waiting().map(|(_, beam)| beam));
        attempt.waiting().max_by_key(|&(laser, beam)| {
            (meetings & beam.cell.bit() != 0, self.failures.score(laser, beam.cell))
        })
    }

    /// The effects to try on `beam`. The original's goes first: most rivals differ in few cells.
    fn likeliest_first(&self, beam: Beam) -> [Effect; 4] {
        let content = self.original.get(beam.cell);
        let heading = content.map_or(beam.heading, |mirror| mirror.deflect(beam.heading));
        let mut effects = Effect::ALL;
        effects.sort_by_key(|effect| effect.deflect(beam.heading) != heading);
        effects
    }
}
