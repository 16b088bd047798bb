//! A board that is only partly known.
//!
//! A ray does not show what a cell holds, only what the cell does to it: an empty cell and a
//! straight mirror along the ray both let it pass. So a sketch keeps, for each cell, every content
//! that is still possible. What no ray rules out is where invisible mirrors can stand.

use crate::rules::{Bits, Board, Cell, CellSet, Mirror};
use crate::search::tip::Tip;
use grid_core::Direction;

/// What a cell does to a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Sends it back.
    Reverse,
    /// Lets it go straight on.
    Pass,
    /// Turns it as `/` does.
    Slash,
    /// Turns it as `\` does.
    Backslash,
}

impl Effect {
    pub const ALL: [Self; 4] = [Self::Reverse, Self::Pass, Self::Slash, Self::Backslash];

    /// The one mirror that has this effect on a ray with that heading.
    pub const fn mirror(self, heading: Direction) -> Mirror {
        match (self, heading.is_horizontal()) {
            (Self::Slash, _) => Mirror::Slash,
            (Self::Backslash, _) => Mirror::Backslash,
            (Self::Pass, true) | (Self::Reverse, false) => Mirror::Horizontal,
            (Self::Pass, false) | (Self::Reverse, true) => Mirror::Vertical,
        }
    }

    /// The heading of a ray after this effect.
    pub const fn deflect(self, heading: Direction) -> Direction {
        self.mirror(heading).deflect(heading)
    }
}

/// For each of the five contents, the cells that may still hold it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sketch {
    may_be_empty: Bits,
    may_hold: [Bits; Mirror::ALL.len()],
}

impl Sketch {
    /// Any cell may hold anything.
    pub const BLANK: Self =
        Self { may_be_empty: Bits::MAX, may_hold: [Bits::MAX; Mirror::ALL.len()] };

    /// The number of cells that surely hold a mirror.
    pub const fn sure_mirrors(&self) -> usize {
        self.may_be_empty.count_zeros() as usize
    }

    /// Whether the cell ahead of `tip` may have `effect` on it.
    pub fn allows(&self, tip: Tip, effect: Effect) -> bool {
        let empty = if effect == Effect::Pass { self.may_be_empty } else { 0 };
        (self.may_hold[effect.mirror(tip.heading) as usize] | empty) & tip.cell.bit() != 0
    }

    /// Leaves on the cell ahead of `tip` only the contents that have `effect` on it.
    pub fn require(&mut self, tip: Tip, effect: Effect) {
        for mirror in Mirror::ALL {
            if mirror != effect.mirror(tip.heading) {
                self.may_hold[mirror as usize] &= !tip.cell.bit();
            }
        }
        if effect != Effect::Pass {
            self.may_be_empty &= !tip.cell.bit();
        }
    }

    /// A board that this sketch allows, with as many mirrors as `taken` has cells but not on just
    /// those cells. The sure mirrors must not be more than that.
    pub fn board_other_than(&self, taken: CellSet) -> Option<Board> {
        let mirror_for = |cell: Cell| {
            Mirror::ALL.into_iter().find(|&mirror| self.may_hold[mirror as usize] & cell.bit() != 0)
        };
        let mut cells: Vec<Cell> = Cell::all().filter(|&cell| mirror_for(cell).is_some()).collect();
        // The sure mirrors go first. Invisible ones make up the count, outside `taken` if they can.
        cells.sort_by_key(|&cell| (self.may_be_empty & cell.bit() != 0, taken.contains(cell)));
        let chosen = cells.get(..taken.count())?;
        let board =
            chosen.iter().fold(Board::EMPTY, |board, &cell| board.with(cell, mirror_for(cell)));
        (board.cells() != taken).then_some(board)
    }
}
