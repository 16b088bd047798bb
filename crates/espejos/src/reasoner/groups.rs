//! The groups rule. When the groups need all the mirrors, or all but one, a mirror cannot stand
//! where it would be wasted. [`Grouping`] says what a group is and what it needs.

use super::step::{Clues, Reason, Step};
use super::{candidates::Candidates, grouping::Grouping, notes::Notes};
use crate::{Cell, Mirror};
use grid_core::Direction::{Down, Right};

pub(super) fn step(clues: &Clues, notes: &Notes) -> Option<Step> {
    let grouping = Grouping::new(&clues.results, notes);
    let reason = |stranded| Reason::Groups { needs: grouping.needs(), stranded };
    let allowed = match clues.mirrors.checked_sub(grouping.fewest_mirrors()) {
        None => return Some(Step::contradiction(notes, reason(None))),
        Some(0) => allowed_with_none_to_spare,
        Some(1) => allowed_with_one_to_spare,
        Some(_) => return None,
    };
    let after = notes.map(|cell, candidates| {
        let is_settled = candidates == Candidates::EMPTY || candidates.mirror().is_some();
        if is_settled {
            candidates
        } else {
            candidates & allowed(&grouping, cell)
        }
    });
    Step::narrowing(notes, after, || reason(after.cell_without_candidates()))
}

/// Every diagonal must split a group, so it lies where two different beams of one group cross.
/// Every straight mirror must return two lasers, and beams only ever exchange ends within their
/// group, so it stands across a beam of a group with returned lasers.
fn allowed_with_none_to_spare(grouping: &Grouping, cell: Cell) -> Candidates {
    let mut allowed = Candidates::EMPTY;
    if let (Some(one), Some(other)) = (grouping.through(cell, Right), grouping.through(cell, Down))
    {
        if one.group == other.group && one.beam != other.beam {
            allowed = allowed | Candidates::DIAGONALS;
        }
    }
    if grouping.straights_needed() > 0 {
        for heading in [Right, Down] {
            let beam = grouping.through(cell, heading);
            if beam.is_some_and(|beam| grouping.has_returned_lasers(beam.group)) {
                allowed = allowed | Candidates::only(Some(Mirror::across(heading)));
            }
        }
    }
    allowed
}

/// A diagonal where two groups cross joins them, and it takes a second one to part them again.
/// Two groups that both have returned lasers are the exception: they can exchange those and stay
/// two groups.
fn allowed_with_one_to_spare(grouping: &Grouping, cell: Cell) -> Candidates {
    let (Some(one), Some(other)) = (grouping.through(cell, Right), grouping.through(cell, Down))
    else {
        return Candidates::ALL;
    };
    let both_return =
        grouping.has_returned_lasers(one.group) && grouping.has_returned_lasers(other.group);
    if one.group == other.group || both_return {
        Candidates::ALL
    } else {
        Candidates::ALL - Candidates::DIAGONALS
    }
}
