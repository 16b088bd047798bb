//! The boards of `--unique`: a search for a second answer, and boards grown until it finds none.
//!
//! Released seeds depend on every number here, and on the order in which the search tries things.

mod flaws;
mod growth;
mod rival;

pub(crate) use growth::grow;
pub(crate) use rival::finds_rival;
pub use rival::rival;
