//! New mazes from a seed.
//!
//! Users keep seeds, so the bytes for a recipe never change. That freezes every draw in this
//! module and their order: the tree, the two ends, the scores, and then the loops.

mod algorithm;
mod backtracker;
mod dice;
mod division;
mod kruskal;
mod loops;
mod plan;
mod prim;
mod recipe;
mod sidewinder;
mod wilson;

pub use algorithm::Algorithm;
pub use recipe::{Recipe, RecipeError};
