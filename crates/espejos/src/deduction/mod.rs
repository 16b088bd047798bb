//! What the 32 results tell about a board.
//!
//! Both questions here are answered by a backtracking search that follows the rays in from their
//! ports and decides a cell only when a ray reaches it. Both rest on two facts. Light can be run
//! backwards, so a ray between two ports can be followed from both ends. And a ray returns to its
//! own port exactly when it meets a straight mirror head on, so no other ray ever does.

mod beam;
mod explain;
#[cfg(test)]
pub(crate) mod plain;
mod rival;
mod trouble;

pub use explain::explain;
pub use rival::rival;
pub(crate) use rival::{is_proved_unique, Slack};

/// A set of cells as [`CellSet::bits`](crate::CellSet::bits) gives it, so that one operation
/// treats all 64.
type Bits = u64;
