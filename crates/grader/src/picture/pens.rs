//! Learns from the maze itself which pens draw its walls: their stripes are common at its walls,
//! and rare at its doors.

use super::canvas::Canvas;
use super::drawing::{distinct, Pen};
use super::stripes::{filling, SlotReading};
use std::collections::{HashMap, HashSet};

/// A share that stands for "all", and leaves room for a few slots that a sign or a route covers.
pub const NEARLY_ALL: f32 = 0.85;
/// A pen that draws this share of the walls draws most of them.
const MOST: f32 = 0.5;
/// A pen that draws less than this share of the walls is a rare one.
const COMMON: f32 = 0.2;
/// A wall's pen is at least this many times as common at walls as at doors.
const WALLS_PER_DOOR: f32 = 3.0;
/// A pen at this share of the doors draws a grid. The route and the walls hide the rest of it.
const GRID: f32 = 0.6;

/// For each pen, the share of some slots in which it is found.
pub struct Shares(HashMap<Pen, f32>);

impl Shares {
    /// Counts the lists of pens, one for each slot.
    pub fn count(slots: impl Iterator<Item = Vec<Pen>>) -> Self {
        let (mut counts, mut total) = (HashMap::new(), 0.0);
        for pens in slots {
            total += 1.0;
            for pen in distinct(pens.into_iter()) {
                *counts.entry(pen).or_insert(0.0) += 1.0;
            }
        }
        Self(counts.into_iter().map(|(pen, count)| (pen, count / total)).collect())
    }

    pub fn of(&self, pen: &Pen) -> f32 {
        self.0.get(pen).copied().unwrap_or(0.0)
    }
}

/// How often each pen makes a stripe in each kind of slot.
pub struct PenCounts {
    anywhere: Shares,
    at_walls: Shares,
    at_inner_walls: Shares,
    at_border: Shares,
    at_doors: Shares,
}

impl PenCounts {
    pub fn new(slots: &[SlotReading], canvas: &Canvas) -> Self {
        let among = |is_chosen: fn(&&SlotReading) -> bool| {
            Shares::count(slots.iter().filter(is_chosen).map(|seen| seen.stripes.clone()))
        };
        // A floor makes stripes too, between a wall and a route, but it also fills the doors.
        let in_door = |seen: &SlotReading| {
            seen.stripes.iter().copied().chain(filling(canvas, seen.slot)).collect()
        };
        Self {
            anywhere: among(|_| true),
            at_walls: among(|seen| seen.has_wall),
            at_inner_walls: among(|seen| seen.is_inner && seen.has_wall),
            at_border: among(|seen| !seen.is_inner),
            at_doors: Shares::count(slots.iter().filter(|seen| !seen.has_wall).map(in_door)),
        }
    }

    pub fn avoids_doors(&self, pen: &Pen) -> bool {
        self.at_doors.of(pen) <= self.at_walls.of(pen) / WALLS_PER_DOOR
    }

    fn draws_border(&self, pen: &Pen) -> bool {
        self.at_border.of(pen) >= NEARLY_ALL
    }

    fn pens(&self, is_chosen: impl Fn(&Pen) -> bool) -> HashSet<Pen> {
        self.anywhere.0.keys().copied().filter(is_chosen).collect()
    }

    /// The pens that draw walls, but for the rare ones.
    pub fn wall_pens(&self) -> HashSet<Pen> {
        let is_common = |pen: &Pen| self.at_walls.of(pen) >= COMMON;
        let pens = self.pens(|pen| is_common(pen) && self.avoids_doors(pen));
        if pens.is_empty() {
            // If the walls inside are those of another maze, the border still shows their pen.
            return self.pens(|pen| is_common(pen) && self.draws_border(pen));
        }
        pens
    }

    /// Those of `wall_pens` that can prove a wall too many. A floor makes stripes beside some walls,
    /// and a narrow margin beside the whole border, but neither is at as many inner walls.
    pub fn main_pens(&self, wall_pens: &HashSet<Pen>) -> HashSet<Pen> {
        let highest = wall_pens.iter().map(|pen| self.at_inner_walls.of(pen)).fold(0.0, f32::max);
        self.pens(|pen| {
            let share = self.at_inner_walls.of(pen);
            wall_pens.contains(pen)
                && share >= NEARLY_ALL * highest
                && (share >= MOST || self.draws_border(pen))
        })
    }

    /// The pens that surely draw no route: their stripes make most walls, the border, or a grid.
    pub fn grid_pens(&self) -> HashSet<Pen> {
        self.pens(|pen| {
            self.at_walls.of(pen) >= MOST || self.draws_border(pen) || self.at_doors.of(pen) >= GRID
        })
    }
}
