//! The ways to draw a picture.

/// How much a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// The cells alone, for a script. What the fire removed is one symbol.
    Bare,
    /// With row and column numbers, and with what each removed cell was.
    Numbered,
    /// Numbered, and in colour.
    Coloured,
}
