//! What an arm can do.

use super::ending::Ending;

/// One thing that an arm did, in the cell where it now is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A deflector changed its heading.
    Turned,
    /// It crossed a rock, as only the arm of a piercing bomb can.
    CrossedRock,
    /// It lit a bomb.
    Lit,
    /// It took a life from an enemy.
    Hit { lives_left: u8 },
    /// It reached an enemy that its bomb had already hit, and took nothing.
    HitAgain,
    /// It ended.
    Stopped(Ending),
}
