//! The four rules that suppose nothing, and the ways to run them.
//!
//! Each of them removes at least as much from notes that say more. So however they take turns,
//! they end in the same notes.

use super::notes::Notes;
use super::step::{Clues, Step};
use super::{count, groups, route, trace};
use crate::rules::Port;

/// A rule, with the laser to use it on if it takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectRule {
    Count,
    Groups,
    Trace(Port),
    Route(Port),
}

impl DirectRule {
    /// Count, groups, and trace for L1 to L32, in that order.
    pub fn easy() -> impl Iterator<Item = Self> {
        [Self::Count, Self::Groups].into_iter().chain(Port::all().map(Self::Trace))
    }

    pub fn routes() -> impl Iterator<Item = Self> {
        Port::all().map(Self::Route)
    }

    /// The step that this rule makes, unless it has nothing to say about `notes`.
    pub fn step(self, clues: &Clues, notes: &Notes) -> Option<Step> {
        match self {
            Self::Count => count::step(clues, notes),
            Self::Groups => groups::step(clues, notes),
            Self::Trace(laser) => trace::step(clues, notes, laser),
            Self::Route(laser) => route::step(clues, notes, laser),
        }
    }
}

/// The notes once the easy rules have nothing more to say, or `None` after a contradiction.
pub(super) fn exhaust_easy(clues: &Clues, mut notes: Notes) -> Option<Notes> {
    loop {
        let before = notes;
        notes = one_round(DirectRule::easy(), clues, notes)?;
        if notes == before {
            return Some(notes);
        }
    }
}

/// The same with the route rule too. It costs far more, so it waits until the others are done.
pub(super) fn exhaust_normal(clues: &Clues, mut notes: Notes) -> Option<Notes> {
    loop {
        let before = exhaust_easy(clues, notes)?;
        notes = one_round(DirectRule::routes(), clues, before)?;
        if notes == before {
            return Some(notes);
        }
    }
}

fn one_round(
    mut rules: impl Iterator<Item = DirectRule>,
    clues: &Clues,
    notes: Notes,
) -> Option<Notes> {
    rules.try_fold(notes, |notes, rule| rule.step(clues, &notes).map_or(Some(notes), |s| s.after))
}
