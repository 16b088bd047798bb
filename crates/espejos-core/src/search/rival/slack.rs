//! Two counts that squeeze the number of mirrors from both sides.
//!
//! *Turns.* A mirror has two faces, and each bends at most one ray, once. Every ray needs some
//! bends to get from port to port, so there cannot be too few mirrors.
//!
//! *Crossings.* Two rays whose ports alternate around the edge must cross, and rays cross only on
//! an empty cell, so there cannot be too many mirrors.
//!
//! What the results leave over of each is the slack. Detours and needless crossings spend it, and
//! a search can turn back as soon as it has spent more than there is.

use crate::rules::{Cell, Port, Results};
use crate::search::tip::Tip;

/// What a board can afford beyond the least that its results need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slack {
    /// Mirror faces to spare.
    pub turns: i32,
    /// Empty cells to spare.
    pub crossings: i32,
}

impl Slack {
    /// The slack of any board of `mirrors` mirrors that gives `results`.
    pub fn new(results: &Results, mirrors: usize) -> Self {
        let mut slack =
            Self { turns: 2 * mirrors as i32, crossings: (Cell::COUNT - mirrors) as i32 };
        for ray in Ray::all(results) {
            slack.turns -= ray.fewest_turns();
            let later = Ray::all(results).filter(|other| other.first > ray.first);
            slack.crossings -= later.filter(|&other| ray.must_cross(other)).count() as i32;
        }
        slack
    }

    pub(super) const fn is_overspent(self) -> bool {
        self.turns < 0 || self.crossings < 0
    }
}

/// A ray, whichever way it runs, known by its two ports in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ray {
    first: Port,
    last: Port,
}

impl Ray {
    pub fn between(one: Port, other: Port) -> Self {
        Self { first: one.min(other), last: one.max(other) }
    }

    fn all(results: &Results) -> impl Iterator<Item = Self> + '_ {
        Port::all()
            .map(|first| Self { first, last: results.exit(first) })
            .filter(|ray| ray.first <= ray.last)
    }

    fn returns(self) -> bool {
        self.first == self.last
    }

    /// A ray that returns needs one face: that of the straight mirror which sends it back.
    fn fewest_turns(self) -> i32 {
        if self.returns() {
            1
        } else {
            Tip::fired_from(self.first).turns_to_join(Tip::fired_from(self.last))
        }
    }

    /// Whether the ports of two different rays alternate around the edge.
    fn must_cross(self, other: Self) -> bool {
        let is_inside = |port| self.first < port && port < self.last;
        is_inside(other.first) != is_inside(other.last)
    }
}

/// Where the rays have gone straight through a cell so far, and so which have crossed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossings {
    first_to_pass: [Option<Ray>; Cell::COUNT],
    /// By first port, the set of rays that each ray has crossed an odd number of times.
    odd: [u32; Port::COUNT],
}

impl Crossings {
    pub const NONE: Self = Self { first_to_pass: [None; Cell::COUNT], odd: [0; Port::COUNT] };

    /// Notes that `ray` goes straight through `cell`, and gives the slack that this spends.
    pub fn record(&mut self, ray: Ray, cell: Cell) -> i32 {
        let Some(other) = self.first_to_pass[cell.index()].replace(ray) else { return 0 };
        if ray == other || ray.returns() || other.returns() {
            return 1;
        }
        let (row, column) = (ray.first.index(), other.first.index());
        self.odd[row] ^= 1 << column;
        self.odd[column] ^= 1 << row;
        let is_odd = self.odd[row] >> column & 1 == 1;
        // A crossing that puts the two rays on the wrong sides takes a second one to undo it.
        if is_odd == ray.must_cross(other) {
            0
        } else {
            2
        }
    }
}
