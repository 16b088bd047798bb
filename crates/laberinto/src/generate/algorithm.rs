//! The list of generators.

use super::{backtracker, division, kruskal, prim, sidewinder, wilson};
use super::{plan::Plan, RecipeError};
use crate::tiling::{Area, Tiling};
use grid_core::Dice;

/// A way to join all rooms into a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// Whether it can fill a shape, or any tiling. The others rely on whole rows of squares.
    pub fn fills_shapes(self) -> bool {
        match self {
            Self::Backtracker | Self::Kruskal | Self::Prim | Self::Wilson => true,
            Self::Sidewinder | Self::Division => false,
        }
    }

    /// A plan with exactly one way between any two rooms of `area`. Only Wilson's random walks
    /// use up `steps_left`.
    pub(super) fn carve(
        self,
        area: &Area<impl Tiling>,
        dice: &mut Dice,
        steps_left: &mut u64,
    ) -> Result<Plan, RecipeError> {
        if !self.fills_shapes() && !area.is_square_rectangle() {
            return Err(RecipeError::AlgorithmNeedsRectangle);
        }
        let mut plan = Plan::new();
        match self {
            Self::Backtracker => backtracker::carve(area, &mut plan, dice),
            Self::Kruskal => kruskal::carve(area, &mut plan, dice),
            Self::Prim => prim::carve(area, &mut plan, dice),
            Self::Wilson => wilson::carve(area, &mut plan, dice, steps_left)?,
            Self::Sidewinder => sidewinder::carve(area.size(), &mut plan, dice),
            Self::Division => division::carve(area.size(), &mut plan, dice),
        }
        Ok(plan)
    }
}
