//! The ways to paint a path.

/// A path is filled, or drawn as a line whose width is in rooms.
#[derive(Clone, Copy)]
pub enum Paint {
    Fill,
    Line { width: f64, tip: PenTip },
}

/// How a line ends and turns.
#[derive(Clone, Copy)]
pub enum PenTip {
    Square,
    Round,
    /// It is cut off at its ends, and round where it turns.
    Flat,
}
