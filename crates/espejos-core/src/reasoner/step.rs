//! What the rules start from, and what they give.

use super::{beams::Needs, candidates::Candidates, notes::Notes};
use crate::rules::{Board, Cell, Mirror, Port, Results};
use std::cmp::Reverse;

/// A step inside a supposition is as much to check as this many ways, which a trace may have to try.
const WAYS_IN_A_SUPPOSED_STEP: usize = 3;

/// The effort of a supposition with that many steps. To make the assumption, and to take it back
/// with all that followed from it, count as a step each.
pub(super) const fn effort_of_supposition(steps: usize) -> usize {
    WAYS_IN_A_SUPPOSED_STEP * (steps + 2)
}

/// All that the reasoner is told about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clues {
    pub results: Results,
    pub mirrors: usize,
}

impl Clues {
    pub fn of(board: &Board) -> Self {
        Self { results: board.results(), mirrors: board.cells().count() }
    }
}

/// One use of one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The rule, and what it saw.
    pub reason: Reason,
    /// The notes that the rule looked at.
    pub before: Notes,
    /// The notes with fewer candidates, or `None` if the rule met a contradiction.
    pub after: Option<Notes>,
}

impl Step {
    /// The step from `before` to `after`, unless that removes nothing. To leave a cell without
    /// candidates is a contradiction.
    pub(super) fn narrowing(
        before: &Notes,
        after: Notes,
        reason: impl FnOnce() -> Reason,
    ) -> Option<Self> {
        if after == *before {
            return None;
        }
        let is_possible = after.cell_without_candidates().is_none();
        Some(Self { reason: reason(), before: *before, after: is_possible.then_some(after) })
    }

    pub(super) const fn contradiction(before: &Notes, reason: Reason) -> Self {
        Self { reason, before: *before, after: None }
    }

    /// How much a player has to check, counted in ways. A step of an easy rule is seen at one look.
    pub(super) fn effort(&self) -> usize {
        match &self.reason {
            Reason::Route { routes, dead_ends, .. } => routes.len() + dead_ends,
            Reason::Suppose { steps, .. } => effort_of_supposition(steps.len()),
            _ => 1,
        }
    }

    /// The order in which to offer steps: the least effort, then the most mirrors found, and then
    /// the fewest candidates left.
    pub(super) fn rank(&self) -> impl Ord {
        let progress =
            |notes: Notes| (Reverse(notes.sure_mirrors().count()), notes.candidates_left());
        (self.effort(), self.after.map(progress))
    }
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The number of mirrors settles the undecided cells.
    Count {
        /// How many cells surely hold a mirror.
        sure: usize,
        /// How many could hold one, the sure ones included.
        possible: usize,
    },
    /// The groups of beams need all the mirrors, or all but one.
    Groups {
        /// The groups, and what they need.
        needs: Needs,
        /// A cell that must hold a mirror and is allowed none, which is a contradiction.
        stranded: Option<Cell>,
    },
    /// Some candidates would send a laser back, or out by a wrong port.
    Trace {
        /// The laser that was followed.
        laser: Port,
        /// What goes at its first open choice. Whatever else goes would have sent it back.
        wrong_exits: Vec<WrongExit>,
    },
    /// The trace rule follows a laser all the way to a wrong port, which is a contradiction.
    Astray {
        /// The laser that was followed.
        laser: Port,
        /// Where it comes out.
        port: Port,
    },
    /// All the routes of a laser agree on something.
    Route {
        /// The laser that was followed.
        laser: Port,
        /// For each route, the known mirrors and those that the route adds.
        routes: Vec<Board>,
        /// How many other ways end at a wrong port.
        dead_ends: usize,
    },
    /// A candidate leads to a contradiction.
    Suppose {
        /// The cell that the supposition is about.
        cell: Cell,
        /// The candidate that was assumed, which is `None` for an empty cell.
        content: Option<Mirror>,
        /// What would follow. The last step is the contradiction.
        steps: Vec<Step>,
    },
}

/// A way out of an open choice that leads to a wrong port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongExit {
    /// Where the choice is.
    pub cell: Cell,
    /// The candidates that send the laser that way.
    pub candidates: Candidates,
    /// Where it would come out.
    pub port: Port,
}
