//! The two kinds of bomb.

/// What a bomb's fire does at a rock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BombKind {
    /// `B`: it stops.
    Normal,
    /// `S`: it goes through.
    Piercing,
}
