//! The steps of an explanation: the simplest that apply, less those that the answer does not need.

use super::direct::DirectRule;
use super::level::{Level, MAX_SUPPOSITIONS};
use super::step::{Clues, Reason, Step};
use super::{notes::Notes, suppose};
use crate::rules::{Cell, Port};

/// The steps that lead from a blank board as far as the rules of `level` go.
pub(super) fn needed_steps(clues: &Clues, level: Level) -> Vec<Step> {
    let steps = all_steps(clues, &Notes::BLANK, level);
    let end = steps.last().and_then(|step| step.after).unwrap_or(Notes::BLANK);
    let tells_as_much = |notes: Option<Notes>| {
        notes.is_some_and(|notes| Cell::all().all(|cell| notes.symbol(cell) == end.symbol(cell)))
    };
    prune(clues, steps, tells_as_much).into_iter().map(|step| shorten(clues, step)).collect()
}

/// Takes the simplest step again and again. Groups goes first, as it clears most of the board.
fn all_steps(clues: &Clues, start: &Notes, level: Level) -> Vec<Step> {
    let mut suppositions = 0..if level == Level::Hard { MAX_SUPPOSITIONS } else { 0 };
    let mut simplest = |notes: &Notes| {
        simplest_direct_step(clues, notes, level).or_else(|| {
            suppositions.next().and_then(|_| suppose::best(clues, notes, suppose::MAX_STEPS))
        })
    };
    let mut steps = Vec::new();
    let mut next = DirectRule::Groups.step(clues, start).or_else(|| simplest(start));
    // Results that no board gives end in a contradiction, which is no step towards an answer.
    while let Some(step @ Step { after: Some(notes), .. }) = next {
        steps.push(step);
        next = simplest(&notes);
    }
    steps
}

fn simplest_direct_step(clues: &Clues, notes: &Notes, level: Level) -> Option<Step> {
    let for_each_laser = |rule: fn(Port) -> DirectRule| {
        Port::all().filter_map(move |laser| rule(laser).step(clues, notes))
    };
    let route = || for_each_laser(DirectRule::Route).min_by_key(Step::rank);
    (DirectRule::Count.step(clues, notes))
        .or_else(|| for_each_laser(DirectRule::Trace).min_by_key(Step::rank))
        .or_else(|| DirectRule::Groups.step(clues, notes))
        .or_else(|| (level >= Level::Normal).then(route)?)
}

/// Leaves out each step without which the others still end in notes that are `enough`.
fn prune(clues: &Clues, mut steps: Vec<Step>, enough: impl Fn(Option<Notes>) -> bool) -> Vec<Step> {
    loop {
        let length = steps.len();
        for index in (0..length).rev() {
            let before = steps[index].before;
            let rest = retake(clues, before, &steps[index + 1..]);
            if enough(rest.last().map_or(Some(before), |step| step.after)) {
                steps.splice(index.., rest);
            }
        }
        if steps.len() == length {
            return steps;
        }
    }
}

/// Uses the rules of `steps` again, in order, from other notes. Those that no longer apply drop out.
fn retake(clues: &Clues, mut notes: Notes, steps: &[Step]) -> Vec<Step> {
    let mut retaken = Vec::new();
    for old in steps {
        let step = match old.reason {
            Reason::Count { .. } => DirectRule::Count.step(clues, &notes),
            Reason::Groups { .. } => DirectRule::Groups.step(clues, &notes),
            Reason::Trace { laser, .. } | Reason::Astray { laser, .. } => {
                DirectRule::Trace(laser).step(clues, &notes)
            }
            Reason::Route { laser, .. } => DirectRule::Route(laser).step(clues, &notes),
            Reason::Suppose { cell, content, .. } => {
                suppose::step(clues, &notes, (cell, content), suppose::MAX_STEPS)
            }
        };
        let Some(step) = step else { continue };
        let after = step.after;
        retaken.push(step);
        match after {
            Some(after) => notes = after,
            None => break,
        }
    }
    retaken
}

/// A supposition keeps only the steps that its contradiction needs.
pub(super) fn shorten(clues: &Clues, mut step: Step) -> Step {
    if let Reason::Suppose { steps, .. } = &mut step.reason {
        *steps = prune(clues, std::mem::take(steps), |notes| notes.is_none());
    }
    step
}
