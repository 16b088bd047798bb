//! One line of the search: some types chosen, and every laser followed up to a mark without one.

use super::{choices::Choices, flood};
use crate::rules::{Bits, Cell, Mirror, Port, Results};
use crate::search::tip::Tip;

/// An attempt to give `results` with a mirror on each of `marks`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt<'a> {
    results: &'a Results,
    marks: Bits,
    choices: Choices,
    /// How far each laser has got, until its ray is complete.
    tips: [Option<Tip>; Port::COUNT],
    /// The mirrors that each laser has met on the way.
    trails: [Bits; Port::COUNT],
}

/// The ray of `laser` cannot give its result while the `culprits` keep their types.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict {
    pub laser: Port,
    pub culprits: Bits,
}

impl<'a> Attempt<'a> {
    /// The attempt that has chosen nothing, unless the bare marks already contradict a result.
    pub fn new(results: &'a Results, marks: Bits) -> Result<Self, Conflict> {
        let mut attempt = Self {
            results,
            marks,
            choices: Choices::default(),
            tips: [None; Port::COUNT],
            trails: [0; Port::COUNT],
        };
        for laser in Port::all() {
            attempt.follow(laser, Tip::fired_from(laser))?;
        }
        Ok(attempt)
    }

    pub const fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The mirrors that have brought `laser` to where it is.
    pub const fn trail(&self, laser: Port) -> Bits {
        self.trails[laser.index()]
    }

    /// The lasers whose ray is not complete, and how far each has got.
    pub fn waiting(&self) -> impl Iterator<Item = (Port, Tip)> + '_ {
        Port::all().filter_map(|laser| Some((laser, self.tips[laser.index()]?)))
    }

    /// Puts `mirror` on `cell`, and moves on every laser that waits there.
    pub fn choose(&mut self, cell: Cell, mirror: Mirror) -> Result<(), Conflict> {
        self.choices = self.choices.with(cell, mirror);
        for laser in Port::all() {
            if let Some(tip) = self.tips[laser.index()].filter(|tip| tip.cell == cell) {
                self.follow(laser, tip)?;
            }
        }
        self.waiting().try_for_each(|(laser, tip)| self.check_way_out(laser, tip))
    }

    /// Moves the tip of `laser` on until it comes to a mark without a type or its ray ends.
    fn follow(&mut self, laser: Port, mut tip: Tip) -> Result<(), Conflict> {
        let exit = loop {
            let mut heading = tip.heading;
            if self.marks & tip.cell.bit() != 0 {
                let Some(mirror) = self.choices.get(tip.cell) else {
                    self.tips[laser.index()] = Some(tip);
                    return Ok(());
                };
                self.trails[laser.index()] |= tip.cell.bit();
                heading = mirror.deflect(heading);
            }
            if heading == tip.heading.opposite() {
                break laser;
            }
            match tip.leaving(heading) {
                Some(next) => tip = next,
                None => break Port::ahead_of(tip.cell, heading),
            }
        };
        self.tips[laser.index()] = None;
        if exit == self.results.exit(laser) {
            Ok(())
        } else {
            Err(Conflict { laser, culprits: self.trails[laser.index()] })
        }
    }

    /// Checks, once for each ray between two ports, that its two ends can still be joined.
    fn check_way_out(&self, laser: Port, tip: Tip) -> Result<(), Conflict> {
        let exit = self.results.exit(laser);
        let Some(other_end) = self.tips[exit.index()].filter(|_| laser < exit) else {
            return Ok(());
        };
        let walled_in = |laser: Port, from, to| {
            let lit = flood::cut_off(self.marks, &self.choices, from, to)?;
            let culprits = self.trails[laser.index()] | lit & self.choices.cells();
            Some(Conflict { laser, culprits })
        };
        let Some(here) = walled_in(laser, tip, other_end) else { return Ok(()) };
        // Either end's walls are reason enough, and the fewer the culprits the more they rule out.
        let there = walled_in(exit, other_end, tip);
        Err(there
            .filter(|there| there.culprits.count_ones() < here.culprits.count_ones())
            .unwrap_or(here))
    }
}
