//! The beams through the known diagonals, sorted into groups.
//!
//! A *beam* is the line between two ports that light would take if the board held only the
//! diagonals known so far. There are always 16. Two beams are in one *group* when a laser enters
//! by one and leaves by the other.
//!
//! A new diagonal exchanges the ends of the two beams that cross at it, which at best splits one
//! group in two. In the end each beam must be a group of its own, so a group of m beams needs at
//! least m − 1 more diagonals. Straight mirrors do not change the beams. Each of them returns at
//! most two lasers, one from each side.

use super::notes::Notes;
use crate::rules::{Board, Cell, Port, Results};
use grid_core::Direction;

/// Some beams that lasers link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The lasers that enter and leave by the group's beams, each by the lower of its ports.
    pub lasers: Vec<Port>,
    /// The number of beams.
    pub beams: usize,
    /// Whether any of the lasers comes back to its own port.
    pub has_returned_lasers: bool,
}

/// How many mirrors the results call for, at the least.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The groups with several beams or with returned lasers, in the order of their lowest ports.
    pub groups: Vec<Group>,
    /// The mirrors whose type is known.
    pub placed: usize,
    /// The diagonals that the groups still need.
    pub diagonals: usize,
    /// The straight mirrors that the returned lasers still need.
    pub straights: usize,
}

impl Needs {
    /// The placed mirrors and the needed ones together.
    pub const fn total(&self) -> usize {
        self.placed + self.diagonals + self.straights
    }
}

const BEAMS: usize = Port::COUNT / 2;

/// A beam, and the group that it is in. Both are known by their lowest port.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Member {
    pub beam: Port,
    pub group: Port,
}

pub struct Beams {
    results: Results,
    /// The known mirrors without the straight ones.
    pub diagonals: Board,
    placed: usize,
    placed_straights: usize,
    /// For each port, the group of the beam that ends there.
    groups: [Port; Port::COUNT],
    /// For each group, whether a laser of it comes back to its own port.
    has_returned_lasers: [bool; Port::COUNT],
    /// For each cell, the beams that enter it along the row and along the column. Light in a
    /// closed loop belongs to no beam.
    beams: [[Option<Port>; 2]; Cell::COUNT],
}

impl Beams {
    pub fn new(results: &Results, notes: &Notes) -> Self {
        let (mut diagonals, mut placed, mut placed_straights) = (Board::EMPTY, 0, 0);
        for cell in Cell::all() {
            let Some(mirror) = notes.get(cell).mirror() else { continue };
            placed += 1;
            if mirror.is_diagonal() {
                diagonals = diagonals.with(cell, Some(mirror));
            } else {
                placed_straights += 1;
            }
        }
        let beam_ends = diagonals.results();
        let mut beams = [[None; 2]; Cell::COUNT];
        for beam in beam_ends.lasers() {
            for passage in diagonals.path(beam) {
                beams[passage.cell.index()][axis(passage.heading_in)] = Some(beam);
            }
        }
        let groups = link(&beam_ends, results);
        let mut has_returned_lasers = [false; Port::COUNT];
        for port in Port::all().filter(|&port| results.returns(port)) {
            has_returned_lasers[groups[port.index()].index()] = true;
        }
        let results = *results;
        Self { results, diagonals, placed, placed_straights, groups, has_returned_lasers, beams }
    }

    /// The group of the beam that ends at `port`.
    pub const fn group_at(&self, port: Port) -> Port {
        self.groups[port.index()]
    }

    /// The beam that runs through `cell`, which has no diagonal, along `heading`.
    pub fn through(&self, cell: Cell, heading: Direction) -> Option<Member> {
        let beam = self.beams[cell.index()][axis(heading)]?;
        Some(Member { beam, group: self.group_at(beam) })
    }

    /// Whether a laser of `group` comes back to its own port.
    pub fn has_returned_lasers(&self, group: Port) -> bool {
        self.has_returned_lasers[group.index()]
    }

    /// The straight mirrors that the returned lasers still need.
    pub fn straights_needed(&self) -> usize {
        let returned = Port::all().filter(|&port| self.results.returns(port)).count();
        returned.div_ceil(2).saturating_sub(self.placed_straights)
    }

    /// The fewest mirrors that the board can have.
    pub fn fewest_mirrors(&self) -> usize {
        self.placed + self.diagonals_needed() + self.straights_needed()
    }

    /// The same count, group by group.
    pub fn needs(&self) -> Needs {
        let straights = self.straights_needed();
        let describe = |group| Group {
            lasers: self.results.lasers().filter(|&laser| self.group_at(laser) == group).collect(),
            beams: Port::all().filter(|&port| self.group_at(port) == group).count() / 2,
            has_returned_lasers: self.has_returned_lasers(group),
        };
        let groups = self.all().map(describe);
        let groups = groups.filter(|group| group.beams > 1 || group.has_returned_lasers).collect();
        Needs { groups, placed: self.placed, diagonals: self.diagonals_needed(), straights }
    }

    /// Each group needs one diagonal fewer than it has beams.
    fn diagonals_needed(&self) -> usize {
        BEAMS - self.all().count()
    }

    fn all(&self) -> impl Iterator<Item = Port> + '_ {
        Port::all().filter(|&port| self.group_at(port) == port)
    }
}

fn axis(heading: Direction) -> usize {
    usize::from(heading.is_horizontal())
}

/// For each port, the lowest port that it is linked to by beams and lasers in turn.
fn link(beam_ends: &Results, results: &Results) -> [Port; Port::COUNT] {
    let mut groups = [None; Port::COUNT];
    let mut waiting = Vec::new();
    for lowest in Port::all() {
        waiting.push(lowest);
        while let Some(port) = waiting.pop() {
            if groups[port.index()].is_none() {
                groups[port.index()] = Some(lowest);
                waiting.extend([beam_ends.exit(port), results.exit(port)]);
            }
        }
    }
    groups.map(|group| group.expect("every port was visited"))
}
