//! `--explain`: a whole detonation, for a person to follow.

use super::fire_map::FireMap;
use super::look::Look;
use super::narrator::Narrator;
use super::picture::{Picture, LEGEND};
use super::words;
use crate::blast::DetonateError;
use crate::board::Board;
use crate::rules;
use grid_core::{Grid, Position};

/// The board before, what each arm did, the chains, the board after, and the totals.
pub(crate) fn explanation(
    before: &Board,
    first: Position,
    look: Look,
) -> Result<String, DetonateError> {
    let (mut after, mut fire) = (before.clone(), FireMap::new(before.size()));
    let detonation = after.detonate_watched(first, |event| fire.record(event))?;
    let (unburnt, burnt) = (Grid::filled(before.size(), false), fire.into_burnt());
    let opening = Picture { before, after: before, burnt: &unburnt, look };
    let closing = Picture { before, after: &after, burnt: &burnt, look };

    // The fast simulator skips most of what an arm does, so the story comes from the plain one.
    let mut narrator = Narrator::new(before, first);
    rules::detonate(&mut before.clone(), first, |arm, step| narrator.tell(arm, step));
    let (story, totals) = (narrator.finish(), words::totals(&detonation));
    Ok(format!("Before:\n{opening}{story}\nAfter:\n{closing}{LEGEND}\n\n{totals}\n"))
}
