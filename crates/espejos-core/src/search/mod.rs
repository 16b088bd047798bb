//! The two exhaustive searches: for a second answer to a board, and for types of mirror that make
//! the player's marks fit the results.
//!
//! Both backtrack. They follow the rays in from their ports, and decide a cell only when a ray
//! reaches it. Both rest on two facts. Light can be run backwards, so a ray between two ports can
//! be followed from both ends. And a ray returns to its own port exactly when it meets a straight
//! mirror head on, so no other ray ever does.

mod failures;
mod fit;
#[cfg(test)]
pub mod plain;
mod rival;
mod tip;

pub use fit::fitting_board;
pub use rival::{is_proved_unique, rival, Slack};
