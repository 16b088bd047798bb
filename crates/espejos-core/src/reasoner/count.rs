//! The count rule. With every mirror found, the other cells are empty. With only as many cells
//! left as there are mirrors, they all hold one.

use super::step::{Clues, Reason, Step};
use super::{candidates::Candidates, notes::Notes};

pub(super) fn step(clues: &Clues, notes: &Notes) -> Option<Step> {
    let (sure, possible) = (notes.sure_mirrors().count(), notes.possible_mirrors().count());
    let reason = Reason::Count { sure, possible };
    if !(sure..=possible).contains(&clues.mirrors) {
        return Some(Step::contradiction(notes, reason));
    }
    let kept = if sure == clues.mirrors {
        Candidates::EMPTY
    } else if possible == clues.mirrors {
        Candidates::MIRRORS
    } else {
        return None;
    };
    let after = notes.map(|_, candidates| {
        let is_undecided = candidates.contains(None) && candidates != Candidates::EMPTY;
        if is_undecided {
            candidates & kept
        } else {
            candidates
        }
    });
    Step::narrowing(notes, after, || reason)
}
