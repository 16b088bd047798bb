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

pub(super) fn step(clues: &Clues, notes: &Notes, laser: Port) -> Option<Step> {
    let (mut routes, mut dead_ends) = (Vec::new(), 0);
    let mut unexplored = vec![FollowedLaser::fire(&clues.results, notes, laser)];
    while let Some(followed) = unexplored.pop() {
        match followed.stop {
            Stop::Exit(port) if port == clues.results.exit(laser) => routes.push(followed.notes),
            Stop::Exit(_) => dead_ends += 1,
            Stop::Choice { cell, heading } => {
                unexplored.extend(followed.ways(cell, heading).map(|(_, way)| way));
            }
        }
        if routes.len() > MAX_ROUTES || routes.len() + dead_ends + unexplored.len() > MAX_WAYS {
            return None;
        }
    }
    let allowed = |cell| routes.iter().fold(Candidates::NONE, |all, route| all | route.get(cell));
    let reason =
        || Reason::Route { laser, routes: routes.iter().map(Notes::board).collect(), dead_ends };
    Step::narrowing(notes, notes.map(|cell, _| allowed(cell)), reason)
}
