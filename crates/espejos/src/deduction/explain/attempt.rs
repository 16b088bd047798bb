//! One line of the search: some types chosen, and every laser followed up to a mark without one.

use super::{choices::Choices, flood};
use crate::rules::Bits;
use crate::search::beam::Beam;
use crate::{Cell, Mirror, Port, Results};

/// An attempt to give `results` with a mirror on each of `marks`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt<'a> {
    results: &'a Results,
    marks: Bits,
    choices: Choices,
    /// How far each laser has got, until its ray is complete.
    beams: [Option<Beam>; Port::COUNT],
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
            beams: [None; Port::COUNT],
            trails: [0; Port::COUNT],
        };
        for laser in Port::all() {
            attempt.follow(laser, Beam::fired_from(laser))?;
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
    pub fn waiting(&self) -> impl Iterator<Item = (Port, Beam)> + '_ {
        Port::all().filter_map(|laser| Some((laser, self.beams[laser.index()]?)))
    }

    /// Puts `mirror` on `cell`, and moves on every laser that waits there.
    pub fn choose(&mut self, cell: Cell, mirror: Mirror) -> Result<(), Conflict> {
        self.choices = self.choices.with(cell, mirror);
        for laser in Port::all() {
            if let Some(beam) = self.beams[laser.index()].filter(|beam| beam.cell == cell) {
                self.follow(laser, beam)?;
            }
        }
        self.waiting().try_for_each(|(laser, beam)| self.check_way_out(laser, beam))
    }

    /// Moves the beam of `laser` on until it comes to a mark without a type or its ray ends.
    fn follow(&mut self, laser: Port, mut beam: Beam) -> Result<(), Conflict> {
        let exit = loop {
            let mut heading = beam.heading;
            if self.marks & beam.cell.bit() != 0 {
                let Some(mirror) = self.choices.get(beam.cell) else {
                    self.beams[laser.index()] = Some(beam);
                    return Ok(());
                };
                self.trails[laser.index()] |= beam.cell.bit();
                heading = mirror.deflect(heading);
            }
            if heading == beam.heading.opposite() {
                break laser;
            }
            match beam.leaving(heading) {
                Some(next) => beam = next,
                None => break Port::ahead_of(beam.cell, heading),
            }
        };
        self.beams[laser.index()] = None;
        if exit == self.results.exit(laser) {
            Ok(())
        } else {
            Err(Conflict { laser, culprits: self.trails[laser.index()] })
        }
    }

    /// Checks, once for each ray between two ports, that its two ends can still be joined.
    fn check_way_out(&self, laser: Port, beam: Beam) -> Result<(), Conflict> {
        let exit = self.results.exit(laser);
        let Some(other_end) = self.beams[exit.index()].filter(|_| laser < exit) else {
            return Ok(());
        };
        let walled_in = |laser: Port, from, to| {
            let lit = flood::cut_off(self.marks, &self.choices, from, to)?;
            let culprits = self.trails[laser.index()] | lit & self.choices.cells();
            Some(Conflict { laser, culprits })
        };
        let Some(here) = walled_in(laser, beam, other_end) else { return Ok(()) };
        // Either end's walls are reason enough, and the fewer the culprits the more they rule out.
        let there = walled_in(exit, other_end, beam);
        Err(there
            .filter(|there| there.culprits.count_ones() < here.culprits.count_ones())
            .unwrap_or(here))
    }
}
