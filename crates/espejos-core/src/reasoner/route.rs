//! The route rule. Try every way at every open choice of one laser. If few of them reach its port,
//! keep only the candidates that at least one of those routes allows.

use super::followed::{FollowedLaser, Stop};
use super::step::{Clues, Reason, Step};
use super::{candidates::Candidates, notes::Notes};
use crate::rules::Port;

/// The most routes that the rule compares.
const MAX_ROUTES: usize = 4;

/// The most ways, routes and dead ends together, that the laser may have. One cap on both means
/// that knowing more never stops the rule from applying, so the order of the steps is free.
const MAX_WAYS: usize = 30;

/// One line of choices for a laser, to its end.
#[derive(Clone, Copy)]
pub struct Way {
    /// The notes, less the candidates that would have taken the laser off this way.
    pub notes: Notes,
    pub exit: Port,
}

/// Every way of `laser`, in the order of a depth-first search, unless it has too many for the rule.
pub fn ways(clues: &Clues, notes: &Notes, laser: Port) -> Option<Vec<Way>> {
    let (mut ways, mut routes) = (Vec::new(), 0);
    let mut unexplored = vec![FollowedLaser::fire(&clues.results, notes, laser)];
    while let Some(followed) = unexplored.pop() {
        match followed.stop {
            Stop::Exit(exit) => {
                routes += usize::from(exit == clues.results.exit(laser));
                ways.push(Way { notes: followed.notes, exit });
            }
            Stop::Choice { cell, heading } => {
                unexplored.extend(followed.ways(cell, heading).map(|(_, way)| way));
            }
        }
        if routes > MAX_ROUTES || ways.len() + unexplored.len() > MAX_WAYS {
            return None;
        }
    }
    Some(ways)
}

pub(super) fn step(clues: &Clues, notes: &Notes, laser: Port) -> Option<Step> {
    let ways = ways(clues, notes, laser)?;
    let is_route = |way: &&Way| way.exit == clues.results.exit(laser);
    let routes: Vec<Notes> = ways.iter().filter(is_route).map(|way| way.notes).collect();
    let dead_ends = ways.len() - routes.len();
    let allowed = |cell| routes.iter().fold(Candidates::NONE, |all, route| all | route.get(cell));
    let reason =
        || Reason::Route { laser, routes: routes.iter().map(Notes::board).collect(), dead_ends };
    Step::narrowing(notes, notes.map(|cell, _| allowed(cell)), reason)
}
