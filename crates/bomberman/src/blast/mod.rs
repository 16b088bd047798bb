//! The fast simulator: the board that `rules` gives, in time proportional to its size.
//!
//! Walking each arm cell by cell costs the sum of all ranges, which can be far more than the board.
//! But a bomb is lit once and an enemy dies after a few hits, so nearly all of that walk crosses
//! cells where nothing can happen any more. Three structures skip them:
//!
//! - `Stops` finds the next cell in a line that can still react, in a few instructions.
//! - `Tracks` jumps over a long run of deflectors with nothing alive between them.
//! - A set of dead ends stops an arm at a deflector that is known to lead to nothing.
//!
//! Apart from its first few turns, every step of an arm then lights a bomb, meets an enemy that
//! this bomb hurts, joins two deflectors for good, or is the arm's last.

mod arm;
mod bits;
mod bomb_kind;
mod chain;
mod detonate_error;
mod detonation;
mod event;
mod lanes;
mod marks;
mod stops;
mod terrain;
mod tracks;
mod work;

pub use detonate_error::DetonateError;
pub use detonation::Detonation;
pub(crate) use event::Event;

use crate::board::{Board, PackedCell};
use chain::Chain;
use grid_core::Position;

impl Board {
    /// Detonates the bomb at `position`, and every bomb that the fire reaches.
    ///
    /// # Errors
    ///
    /// If there is no bomb at `position`. The board is then unchanged.
    pub fn detonate(&mut self, position: Position) -> Result<(), DetonateError> {
        DetonateError::check(self, position)?;
        Chain::new(self, |_| {}).run(position);
        Ok(())
    }

    /// Like [`Board::detonate`], and tells which bombs exploded and which enemies they hit.
    ///
    /// # Errors
    ///
    /// If there is no bomb at `position`. The board is then unchanged.
    pub fn detonate_and_report(&mut self, position: Position) -> Result<Detonation, DetonateError> {
        self.detonate_watched(position, |_| {})
    }

    /// Like [`Board::detonate_and_report`], and tells `watch` each thing that the fire does.
    pub(crate) fn detonate_watched(
        &mut self,
        position: Position,
        mut watch: impl FnMut(Event),
    ) -> Result<Detonation, DetonateError> {
        DetonateError::check(self, position)?;
        let mut detonation = Detonation::default();
        let report = |event| {
            detonation.record(event);
            watch(event);
        };
        Chain::new(self, report).run(position);
        let is_enemy = |cell: &&PackedCell| matches!(cell, PackedCell::Enemy(_));
        detonation.enemies_left = self.packed().cells().iter().filter(is_enemy).count();
        Ok(detonation)
    }
}
