//! Shapes for a maze to fill.
//!
//! A built-in shape, or a [`Part`] of a picture, becomes a [`Silhouette`] of pixels, and that
//! becomes rooms at each size that is asked for.

mod built_in;
mod part;
mod pieces;
mod silhouette;

pub use built_in::BuiltIn;
pub use part::Part;
pub use silhouette::Silhouette;
