//! The list of generators.

use super::dice::Dice;
use super::plan::Plan;
use super::{backtracker, division, kruskal, prim, sidewinder, wilson};

/// A way to join all rooms into a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Long, winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Many short dead ends, with no grain.
    Kruskal,
    /// Short branches that spread from one room.
    Prim,
    /// Every possible tree equally likely.
    Wilson,
    /// One corridor along the top, and no dead end on the way up to it.
    Sidewinder,
    /// Long straight walls around nested chambers.
    Division,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &'static [Self] = &[
        Self::Backtracker,
        Self::Kruskal,
        Self::Prim,
        Self::Wilson,
        Self::Sidewinder,
        Self::Division,
    ];

    /// The name that `--algorithm` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::Sidewinder => "sidewinder",
            Self::Division => "division",
        }
    }

    /// Opens doors in a plan that has none, until there is one way between any two rooms.
    pub(super) fn carve(self, plan: &mut Plan, dice: &mut Dice) {
        match self {
            Self::Backtracker => backtracker::carve(plan, dice),
            Self::Kruskal => kruskal::carve(plan, dice),
            Self::Prim => prim::carve(plan, dice),
            Self::Wilson => wilson::carve(plan, dice),
            Self::Sidewinder => sidewinder::carve(plan, dice),
            Self::Division => division::carve(plan, dice),
        }
    }
}
