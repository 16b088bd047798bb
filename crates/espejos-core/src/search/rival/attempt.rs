//! One line of the search: a partly known board, with every laser followed as far as it is known.

use super::sketch::{Effect, Sketch};
use super::slack::{Crossings, Ray, Slack};
use crate::rules::{Port, Results};
use crate::search::tip::Tip;

/// An attempt to build a board that has so many `mirrors`, and on which the lasers give `results`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt<'a> {
    results: &'a Results,
    mirrors: usize,
    sketch: Sketch,
    /// How far each laser has got, until its ray is complete.
    tips: [Option<Tip>; Port::COUNT],
    crossings: Crossings,
    slack: Slack,
}

/// The ray of this laser can no longer give its result, or not with the mirrors that there are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck(pub Port);

impl<'a> Attempt<'a> {
    pub fn new(results: &'a Results, mirrors: usize) -> Self {
        let mut tips = [None; Port::COUNT];
        for laser in Port::all() {
            tips[laser.index()] = Some(Tip::fired_from(laser));
        }
        let slack = Slack::new(results, mirrors);
        Self { results, mirrors, sketch: Sketch::BLANK, tips, crossings: Crossings::NONE, slack }
    }

    pub const fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// The lasers whose ray is not complete, and how far each has got.
    pub fn waiting(&self) -> impl Iterator<Item = (Port, Tip)> + '_ {
        Port::all().filter_map(|laser| Some((laser, self.tips[laser.index()]?)))
    }

    /// Whether the cell ahead of `tip`, which comes from `laser`, may have `effect` on it.
    pub fn allows(&self, laser: Port, tip: Tip, effect: Effect) -> bool {
        (effect != Effect::Reverse || self.results.exit(laser) == laser)
            && self.sketch.allows(tip, effect)
    }

    /// Gives the cell ahead of `tip` that effect, and moves on every laser that waits there.
    pub fn decide(&mut self, tip: Tip, effect: Effect) -> Result<(), Stuck> {
        self.sketch.require(tip, effect);
        for laser in Port::all() {
            if self.tips[laser.index()].is_some_and(|waiting| waiting.cell == tip.cell) {
                self.follow(laser)?;
            }
        }
        Ok(())
    }

    /// Moves the tip of `laser` on for as long as it has no choice.
    fn follow(&mut self, laser: Port) -> Result<(), Stuck> {
        while let Some(tip) = self.tips[laser.index()] {
            let mut effects =
                Effect::ALL.into_iter().filter(|&effect| self.allows(laser, tip, effect));
            let effect = effects.next().ok_or(Stuck(laser))?;
            if effects.next().is_some() {
                break;
            }
            self.cross_cell(laser, tip, effect)?;
            if self.slack.is_overspent() || self.sketch.sure_mirrors() > self.mirrors {
                return Err(Stuck(laser));
            }
        }
        Ok(())
    }

    /// Takes the tip of `laser` across one cell, and takes what that wastes from the [`Slack`].
    fn cross_cell(&mut self, laser: Port, tip: Tip, effect: Effect) -> Result<(), Stuck> {
        let exit = self.results.exit(laser);
        let heading = effect.deflect(tip.heading);
        let other_end = if exit == laser { None } else { self.tips[exit.index()] };
        self.sketch.require(tip, effect);
        if effect == Effect::Pass {
            self.slack.crossings -= self.crossings.record(Ray::between(laser, exit), tip.cell);
        }

        let joins = other_end == Some(Tip { cell: tip.cell, heading: heading.opposite() });
        if joins || effect == Effect::Reverse {
            self.tips[laser.index()] = None;
            self.tips[exit.index()] = None;
            return Ok(());
        }

        // A ray on its way to the right port would have met its other end before the edge.
        let next = tip.leaving(heading).ok_or(Stuck(laser))?;
        self.tips[laser.index()] = Some(next);
        // A turn is free only if it is one of those that the ray needed anyway.
        let progress = other_end.map_or(0, |end| tip.turns_to_join(end) - next.turns_to_join(end));
        self.slack.turns -= i32::from(effect != Effect::Pass) - progress;
        Ok(())
    }
}
