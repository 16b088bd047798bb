//! How the marks compare with the mirrors.

use espejos_core::deal::MAX_MIRRORS;
use espejos_core::rules::{Board, CellSet};
use espejos_core::search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The marks are the mirrors' cells.
    Exact,
    /// They are not, but mirrors on them could give all 32 results. Only `--fair` `accepted` that.
    Equivalent {
        accepted: bool,
    },
    TooFewMarks,
    /// No mirrors on the marks give all 32 results.
    Contradicted,
    /// The marks are not the mirrors' cells, and there are too many for the search to say more.
    Inexact,
}

impl Verdict {
    pub fn of(marks: CellSet, board: &Board, fair: bool) -> Self {
        if marks == board.cells() {
            Self::Exact
        } else if marks.count() < board.cells().count() {
            Self::TooFewMarks
        } else if marks.count() > MAX_MIRRORS {
            Self::Inexact
        } else if search::fitting_board(marks, &board.results()).is_some() {
            Self::Equivalent { accepted: fair }
        } else {
            Self::Contradicted
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Exact | Self::Equivalent { accepted: true })
    }
}
