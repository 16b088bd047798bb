//! One line of the search: a partly known board, with every laser followed as far as it is known.

use super::sketch::{Effect, Sketch};
use super::slack::{Crossings, Ray, Slack};
use crate::search::beam::Beam;
use crate::{Port, Results};

/// An attempt to give `results` with `mirrors` mirrors.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt<'a> {
    results: &'a Results,
    mirrors: usize,
    sketch: Sketch,
    /// How far each laser has got, until its ray is complete.
    beams: [Option<Beam>; Port::COUNT],
    crossings: Crossings,
    slack: Slack,
}

/// The ray of this laser can no longer give its result, or not with the mirrors that there are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck(pub Port);

impl<'a> Attempt<'a> {
    pub fn new(results: &'a Results, mirrors: usize) -> Self {
        let mut beams = [None; Port::COUNT];
        for laser in Port::all() {
            beams[laser.index()] = Some(Beam::fired_from(laser));
        }
        let slack = Slack::new(results, mirrors);
        Self { results, mirrors, sketch: Sketch::BLANK, beams, crossings: Crossings::NONE, slack }
    }

    pub const fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// The lasers whose ray is not complete, and how far each has got.
    pub fn waiting(&self) -> impl Iterator<Item = (Port, Beam)> + '_ {
        Port::all().filter_map(|laser| Some((laser, self.beams[laser.index()]?)))
    }

    /// Whether the cell ahead of `beam`, which comes from `laser`, may have `effect` on it.
    pub fn allows(&self, laser: Port, beam: Beam, effect: Effect) -> bool {
        (effect != Effect::Reverse || self.results.exit(laser) == laser)
            && self.sketch.allows(beam, effect)
    }

    /// Gives the cell ahead of `beam` that effect, and moves on every laser that waits there.
    pub fn decide(&mut self, beam: Beam, effect: Effect) -> Result<(), Stuck> {
        self.sketch.require(beam, effect);
        for laser in Port::all() {
            if self.beams[laser.index()].is_some_and(|waiting| waiting.cell == beam.cell) {
                self.follow(laser)?;
            }
        }
        Ok(())
    }

    /// Moves the beam of `laser` on for as long as it has no choice.
    fn follow(&mut self, laser: Port) -> Result<(), Stuck> {
        while let Some(beam) = self.beams[laser.index()] {
            let mut effects =
                Effect::ALL.into_iter().filter(|&effect| self.allows(laser, beam, effect));
            let effect = effects.next().ok_or(Stuck(laser))?;
            if effects.next().is_some() {
                break;
            }
            self.cross_cell(laser, beam, effect)?;
            if self.slack.is_overspent() || self.sketch.sure_mirrors() > self.mirrors {
                return Err(Stuck(laser));
            }
        }
        Ok(())
    }

    /// Takes the beam of `laser` across one cell, and pays for the step out of the slack.
    fn cross_cell(&mut self, laser: Port, beam: Beam, effect: Effect) -> Result<(), Stuck> {
        let exit = self.results.exit(laser);
        let heading = effect.deflect(beam.heading);
        let other_end = if exit == laser { None } else { self.beams[exit.index()] };
        self.sketch.require(beam, effect);
        if effect == Effect::Pass {
            self.slack.crossings -= self.crossings.record(Ray::between(laser, exit), beam.cell);
        }

        let joins = other_end == Some(Beam { cell: beam.cell, heading: heading.opposite() });
        if joins || effect == Effect::Reverse {
            self.beams[laser.index()] = None;
            self.beams[exit.index()] = None;
            return Ok(());
        }

        // A ray on its way to the right port would have met its other end before the edge.
        let next = beam.leaving(heading).ok_or(Stuck(laser))?;
        self.beams[laser.index()] = Some(next);
        // A turn is free only if it is one of those that the ray needed anyway.
        let progress = other_end.map_or(0, |end| beam.turns_to_join(end) - next.turns_to_join(end));
        self.slack.turns -= i32::from(effect != Effect::Pass) - progress;
        Ok(())
    }
}
