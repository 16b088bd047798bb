//! Which boards are accepted.

/// Which boards [`Board::read`](crate::Board::read) accepts. The blast is the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// The assignment's boards: a square of at least 2×2, with enemies up to `F3`.
    #[default]
    Assignment,
    /// Any rectangle, with enemies up to `F9`.
    Lenient,
}
