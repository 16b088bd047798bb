//! A maze as a picture, as text, or as data.

pub(crate) mod broken;
pub(crate) mod explain;
mod format;
pub(crate) mod json;
mod style;
mod svg;
mod write;

pub use format::Format;
pub use style::Style;

/// The numbers along a route do not add up to its score, so we say how it comes about.
const SCORE_RULE: &str = "A door costs 1 plus the scores of its two rooms.";
