//! What the reader makes of one part of a picture.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opinion {
    Right,
    /// What is wrong, with a sketch.
    Wrong(String),
    /// Why the reader cannot tell.
    Unsure(String),
}
