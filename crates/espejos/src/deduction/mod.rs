//! Exact answers about the 32 results, found by exhaustive search. For the deductions that a
//! person can follow, see [`reasoner`](crate::reasoner).

mod explain;

pub use crate::unique::rival;
pub use explain::explain;
