//! What one slot of a canvas shows.
//!
//! A wall is a *stripe*: ink that runs along a slot and ends before the centre of either room. That
//! is true of a line, a thin rectangle, a tile, and the gap between two painted rooms. It is not
//! true of a floor, or of a route through the slot.

use super::canvas::Canvas;
use super::drawing::{distinct, Pen};
use super::slot::Slot;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Where a slot is probed, in pixels from its middle.
pub const PROBES: [i32; 3] = [-3, 0, 3];
/// A slot without its corners, which belong to other walls too.
pub const SPAN: RangeInclusive<i32> = -6..=6;
/// A stripe comes this near the line between the rooms, and ends before it is this far from it.
const NEAR: i32 = 4;
const FAR: i32 = 8;

/// What is seen in one slot.
pub struct SlotReading {
    pub slot: Slot,
    pub is_inner: bool,
    /// Whether the maze has a wall there, and whether the picture does.
    pub has_wall: bool,
    pub is_drawn: bool,
    pub stripes: Vec<Pen>,
}

/// The pens near the line between the rooms, at one point `along` the slot.
pub fn near(canvas: &Canvas, slot: Slot, along: i32) -> impl Iterator<Item = Pen> + '_ {
    (-NEAR..=NEAR).map(move |across| canvas.in_slot(slot, along, across))
}

/// The pens that make a stripe at every probe of `slot`.
pub fn stripes(canvas: &Canvas, slot: Slot) -> Vec<Pen> {
    let is_stripe = |pen: Pen, along: i32| {
        let has_pen = |across| canvas.in_slot(slot, along, across) == pen;
        let ends_both_ways = |at| !(-FAR..at).all(has_pen) && !(at..=FAR).all(has_pen);
        (-NEAR..=NEAR).any(|across| has_pen(across) && ends_both_ways(across))
    };
    let mut pens = distinct(near(canvas, slot, 0));
    pens.retain(|&pen| PROBES.into_iter().all(|along| is_stripe(pen, along)));
    pens
}

/// The pen that lies on the line between the rooms at every probe, if one does.
pub fn filling(canvas: &Canvas, slot: Slot) -> Option<Pen> {
    let [before, middle, after] = PROBES.map(|along| canvas.in_slot(slot, along, 0));
    (before == middle && middle == after).then_some(middle)
}

/// Whether one of `pens` has ink in the middle of `slot` and beside it, be it a stripe or not.
pub fn looks_walled(canvas: &Canvas, slot: Slot, pens: &HashSet<Pen>) -> bool {
    let is_inked = |along| (1 - FAR..FAR).any(|at| pens.contains(&canvas.in_slot(slot, along, at)));
    let [before, middle, after] = PROBES.map(is_inked);
    middle && (before || after)
}

/// Whether `pens` close `slot` from corner to corner. A gap anywhere makes it a door.
pub fn is_closed(canvas: &Canvas, slot: Slot, pens: &HashSet<Pen>) -> bool {
    SPAN.into_iter().all(|along| near(canvas, slot, along).any(|pen| pens.contains(&pen)))
}
