//! The suppose rule. Assume one candidate. If a few steps of the easy rules then reach a
//! contradiction, it goes.

use super::direct::{self, DirectRule};
use super::step::{Clues, Reason, Step};
use super::{candidates::Candidates, notes::Notes};
use crate::rules::{Cell, Mirror};

/// The most steps from the assumption to the contradiction, which is one of them.
pub(super) const MAX_STEPS: usize = 6;

/// The step that removes `content` from `cell`, if at most `max_steps` steps refute it.
pub fn step(
    clues: &Clues,
    notes: &Notes,
    (cell, content): (Cell, Option<Mirror>),
    max_steps: usize,
) -> Option<Step> {
    let assumed = Candidates::only(content);
    if !notes.get(cell).contains(content) {
        return None;
    }
    let steps = refute(clues, notes.with(cell, assumed), max_steps)?;
    let after = notes.with(cell, notes.get(cell) - assumed);
    Step::narrowing(notes, after, || Reason::Suppose { cell, content, steps })
}

/// The steps from `notes` to a contradiction. Each is a contradiction if any easy rule sees one,
/// and otherwise that of the first easy rule that removes something.
fn refute(clues: &Clues, mut notes: Notes, max_steps: usize) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while steps.len() < max_steps {
        let mut first = None;
        for step in DirectRule::easy().filter_map(|rule| rule.step(clues, &notes)) {
            if step.after.is_none() {
                steps.push(step);
                return Some(steps);
            }
            first.get_or_insert(step);
        }
        let step = first?;
        notes = step.after?;
        steps.push(step);
    }
    None
}

/// The supposition after which the easy rules leave the fewest candidates. Of equals, it is the
/// first by row, column and candidate.
pub(super) fn best(clues: &Clues, notes: &Notes, max_steps: usize) -> Option<Step> {
    let mut candidates: Vec<(usize, (Cell, Option<Mirror>))> = Vec::new();
    for (cell, content) in open_candidates(notes) {
        let without = notes.with(cell, notes.get(cell) - Candidates::only(content));
        if let Some(left) = direct::exhaust_easy(clues, without) {
            candidates.push((left.candidates_left(), (cell, content)));
        }
    }
    candidates.sort_by_key(|&(left, _)| left);
    candidates.into_iter().find_map(|(_, candidate)| step(clues, notes, candidate, max_steps))
}

/// All that can be supposed: each candidate of each cell that has several.
pub(super) fn open_candidates(notes: &Notes) -> impl Iterator<Item = (Cell, Option<Mirror>)> + '_ {
    let open_cells = notes.cells_where(|candidates| candidates.count() > 1);
    open_cells.iter().flat_map(|cell| notes.get(cell).iter().map(move |content| (cell, content)))
}
