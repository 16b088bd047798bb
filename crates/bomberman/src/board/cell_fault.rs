//! Why some text is not a cell.

use super::dialect::Dialect;
use std::fmt;

/// Why some text is not a cell. It displays as the rule that the text breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellFault {
    Unknown,
    BadRange,
    RangeOverLimit,
    BadLives(Dialect),
    /// Too many lives for the assignment's dialect, but not for the lenient one.
    LenientLives,
}

impl fmt::Display for CellFault {
    /// Writes the rule.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unknown => {
                "a cell is _, R, W, F1 to F3, B or S and a range (as in B2), DL, DR, DU or DD"
            }
            Self::BadRange => "a bomb's range is a whole number from 1, as in B2",
            Self::RangeOverLimit => "the limit for a bomb's range is 4294967295",
            Self::BadLives(Dialect::Assignment) => "an enemy has 1 to 3 lives, as in F2",
            Self::BadLives(Dialect::Lenient) => "an enemy has 1 to 9 lives, as in F2",
            Self::LenientLives => "an enemy has 1 to 3 lives",
        })
    }
}
