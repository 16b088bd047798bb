//! The groups rule. When the groups need all the mirrors, or all but one, a mirror cannot stand
//! where it would be wasted. [`Beams`] says what a group is and what it needs.

use super::step::{Clues, Reason, Step};
use super::{beams::Beams, candidates::Candidates, notes::Notes};
use crate::rules::{Cell, Mirror};
use grid_core::Direction::{Down, Right};

pub(super) fn step(clues: &Clues, notes: &Notes) -> Option<Step> {
    let beams = Beams::new(&clues.results, notes);
    let reason = |stranded| Reason::Groups { needs: beams.needs(), stranded };
    let allowed = match clues.mirrors.checked_sub(beams.fewest_mirrors()) {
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
            candidates & allowed(&beams, cell)
        }
    });
    Step::narrowing(notes, after, || reason(after.cell_without_candidates()))
}

/// Every diagonal must split a group, so it lies where two different beams of one group cross.
/// Every straight mirror must return two lasers, and beams only ever exchange ends within their
/// group, so it stands across a beam of a group with returned lasers.
fn allowed_with_none_to_spare(beams: &Beams, cell: Cell) -> Candidates {
    let mut allowed = Candidates::EMPTY;
    if let (Some(one), Some(other)) = (beams.through(cell, Right), beams.through(cell, Down)) {
        if one.group == other.group && one.beam != other.beam {
            allowed = allowed | Candidates::DIAGONALS;
        }
    }
    if beams.straights_needed() > 0 {
        for heading in [Right, Down] {
            let beam = beams.through(cell, heading);
            if beam.is_some_and(|beam| beams.has_returned_lasers(beam.group)) {
                allowed = allowed | Candidates::only(Some(Mirror::across(heading)));
            }
        }
    }
    allowed
}

/// A diagonal where two groups cross joins them, and it takes a second one to part them again.
/// Two groups that both have returned lasers are the exception: they can exchange those and stay
/// two groups.
fn allowed_with_one_to_spare(beams: &Beams, cell: Cell) -> Candidates {
    let (Some(one), Some(other)) = (beams.through(cell, Right), beams.through(cell, Down)) else {
        return Candidates::ALL;
    };
    let both_return =
        beams.has_returned_lasers(one.group) && beams.has_returned_lasers(other.group);
    if one.group == other.group || both_return {
        Candidates::ALL
    } else {
        Candidates::ALL - Candidates::DIAGONALS
    }
}
