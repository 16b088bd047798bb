//! The step that a hint offers: of all that are open, the one with least to check.
//!
//! Knowing more never gives a laser more ways. So when the small steps are taken first, a large one
//! has shrunk by the time that it is needed, or is not needed at all. A supposition of one step is
//! less to check than a laser with many ways, so a hint may offer one on a normal board too. Levels
//! and deals do not use this order.

use super::direct::{self, DirectRule};
use super::step::{effort_of_supposition, Clues, Step};
use super::{notes::Notes, plan, suppose};

/// The step that a player with `notes` should take next, unless no rule applies.
pub fn easiest_step(clues: &Clues, notes: &Notes) -> Option<Step> {
    let rules = DirectRule::easy().chain(DirectRule::routes());
    let direct = rules.filter_map(|rule| rule.step(clues, notes)).min_by_key(Step::rank);
    let Some(direct) = direct else {
        // A player's own marks can put a supposition out of reach by giving it more consequences to
        // go through. Without the cap it is found again, so hints finish every board of a level.
        let uncapped = || Some(plan::shorten(clues, suppose::best(clues, notes, usize::MAX)?));
        return shortest_supposition(clues, notes).or_else(uncapped);
    };
    if direct.effort() <= effort_of_supposition(1) {
        return Some(direct);
    }
    let supposition = shortest_supposition(clues, notes);
    Some(supposition.filter(|step| step.effort() < direct.effort()).unwrap_or(direct))
}

/// The supposition with the fewest steps. Of equals, it is the one after which the easy rules leave
/// the fewest candidates.
fn shortest_supposition(clues: &Clues, notes: &Notes) -> Option<Step> {
    let steps: Vec<Step> = suppose::open_candidates(notes)
        .filter_map(|candidate| suppose::step(clues, notes, candidate, suppose::MAX_STEPS))
        .map(|step| plan::shorten(clues, step))
        .collect();
    let least = steps.iter().map(Step::effort).min()?;
    let left_after =
        |step: &Step| Some(direct::exhaust_easy(clues, step.after?)?.candidates_left());
    steps.into_iter().filter(|step| step.effort() == least).min_by_key(left_after)
}
