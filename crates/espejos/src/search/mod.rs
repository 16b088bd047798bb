//! What the two exhaustive searches share: the one for a second answer, and the one for the types
//! of the player's marks.
//!
//! Both backtrack. They follow the rays in from their ports, and decide a cell only when a ray
//! reaches it. Both rest on two facts. Light can be run backwards, so a ray between two ports can
//! be followed from both ends. And a ray returns to its own port exactly when it meets a straight
//! mirror head on, so no other ray ever does.

pub(crate) mod beam;
pub(crate) mod failures;
#[cfg(test)]
pub(crate) mod plain;
