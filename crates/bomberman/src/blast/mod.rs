//! The chain of explosions, in time proportional to the size of the board.
//!
//! Walking each arm cell by cell costs the sum of all ranges, which can be far more than the board.
//! But a bomb is lit once and an enemy dies after a few hits, so nearly all of that walk crosses
//! cells where nothing can happen any more. Two structures skip them:
//!
//! - `Stops` finds the next cell in a line that can still react, in a few instructions.
//! - `Tracks` jumps over a run of deflectors with nothing alive between them.
//!
//! Every step of an arm then lights a bomb, meets an enemy that this bomb hurts, joins two
//! deflectors for good, or is the arm's last.

mod arm;
mod bits;
mod bomb_kind;
mod chain;
mod detonate_error;
mod event;
mod lanes;
mod marks;
mod stops;
mod terrain;
mod tracks;

pub use detonate_error::DetonateError;
pub(crate) use event::Event;

use crate::board::{Board, Cell};
use grid_core::Position;

/// Detonates the bomb at `position`, and tells `report` each thing that the fire does.
pub(crate) fn detonate(
    board: &mut Board,
    position: Position,
    report: impl FnMut(Event),
) -> Result<(), DetonateError> {
    match board.cell(position) {
        Some(Cell::Bomb(_) | Cell::PiercingBomb(_)) => {
            chain::Chain::new(board, report).run(position);
            Ok(())
        }
        Some(other) => Err(DetonateError::NoBomb { position, found: other.to_string() }),
        None => {
            let size = board.cells.size();
            Err(DetonateError::OffBoard { position, width: size.width, height: size.height })
        }
    }
}
