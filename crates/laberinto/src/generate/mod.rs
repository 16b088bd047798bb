//! New mazes from a seed.
//!
//! An algorithm opens doors in a `plan` until the rooms of an area form a tree. Each has a file
//! of its own, and `backtracker.rs` is the one to read first. Most of them work on any tiling,
//! which for `laberinto` is always the square one.
//!
//! Users keep seeds, so the bytes for a recipe never change. That freezes every draw in this
//! module and their order: the tree, the two ends, the scores, and then the loops. With a
//! difficulty, it is the tree and the ends of each candidate, and then the scores.

mod algorithm;
mod backtracker;
mod dice;
mod difficulty;
mod division;
mod ends;
mod kruskal;
mod loops;
mod plan;
mod prim;
mod recipe;
mod recipe_error;
mod regions;
mod scores;
mod shape;
mod side_die;
mod sidewinder;
mod wilson;

pub use algorithm::Algorithm;
pub use dice::seeded_dice;
pub use difficulty::{Candidate, Difficulty};
pub use ends::Ends;
pub use recipe::Recipe;
pub use recipe_error::RecipeError;
pub use scores::draw_scores;
