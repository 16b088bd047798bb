//! Whether a ray can still reach its port.
//!
//! Let every mark without a type act as all types at once, and the light spreads like a flood. If
//! even that misses the port, no choice of types can get the ray there. The flood is one set of
//! cells for each heading, so a shift moves all of it at once.

use super::choices::Choices;
use crate::rules::{Bits, Mirror};
use crate::search::tip::Tip;
use grid_core::Direction;

const FIRST_COLUMN: Bits = 0x0101_0101_0101_0101;

/// For each heading, a set of cells.
type ByHeading = [Bits; Direction::ALL.len()];

/// Floods the board from `tip`. If the light cannot join `other_end` head on, gives the cells
/// that it does reach. Light that is sent back is dropped, as it can only return to its own port.
pub(super) fn cut_off(marks: Bits, choices: &Choices, tip: Tip, other_end: Tip) -> Option<Bits> {
    let untyped = marks & !choices.cells();
    let passes = by_heading(|heading| {
        let along = if heading.is_horizontal() { Mirror::Horizontal } else { Mirror::Vertical };
        !choices.cells() | choices.cells_of(along)
    });
    let mut entering =
        by_heading(|heading| if heading == tip.heading { tip.cell.bit() } else { 0 });
    loop {
        let leaving = by_heading(|heading| {
            // A diagonal that turns one heading into another also turns the other into the one.
            let turned_by = |mirror: Mirror| {
                entering[mirror.deflect(heading) as usize] & (untyped | choices.cells_of(mirror))
            };
            let straight_on = entering[heading as usize] & passes[heading as usize];
            straight_on | turned_by(Mirror::Slash) | turned_by(Mirror::Backslash)
        });
        if leaving[other_end.heading.opposite() as usize] & other_end.cell.bit() != 0 {
            return None;
        }
        let wider = by_heading(|heading| {
            entering[heading as usize] | moved(leaving[heading as usize], heading)
        });
        if wider == entering {
            return Some(entering.iter().fold(0, |lit, cells| lit | cells));
        }
        entering = wider;
    }
}

fn by_heading(cells: impl Fn(Direction) -> Bits) -> ByHeading {
    [cells(Direction::Right), cells(Direction::Up), cells(Direction::Left), cells(Direction::Down)]
}

/// Each of `cells` one step towards `heading`. Those that fall off the board are lost.
const fn moved(cells: Bits, heading: Direction) -> Bits {
    match heading {
        Direction::Right => cells << 1 & !FIRST_COLUMN,
        Direction::Left => (cells & !FIRST_COLUMN) >> 1,
        Direction::Down => cells << 8,
        Direction::Up => cells >> 8,
    }
}
