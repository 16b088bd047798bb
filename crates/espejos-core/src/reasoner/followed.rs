//! Following a laser through cells that are only partly known.

use super::{candidates::Candidates, notes::Notes};
use crate::rules::{Cell, Mirror, Passage, Port, Results};
use grid_core::Direction;

/// A laser that has been followed for as long as it had no choice.
#[derive(Clone, Copy)]
pub(super) struct FollowedLaser {
    laser: Port,
    must_return: bool,
    /// The notes, less the candidates that would have taken the laser off this path.
    pub notes: Notes,
    pub stop: Stop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Exit(Port),
    /// An open choice: a cell whose candidates send the laser different ways.
    Choice {
        cell: Cell,
        heading: Direction,
    },
}

impl FollowedLaser {
    /// Follows `laser` from its port.
    pub fn fire(results: &Results, notes: &Notes, laser: Port) -> Self {
        let (cell, heading) = laser.entry();
        let stop = Stop::Choice { cell, heading };
        Self { laser, must_return: results.returns(laser), notes: *notes, stop }.follow()
    }

    /// Each way to settle the open choice: the candidates that make it, and the laser after it.
    pub fn ways(&self, cell: Cell, heading: Direction) -> impl Iterator<Item = (Candidates, Self)> {
        let (followed, options) = (*self, self.options(cell, heading));
        Direction::ALL
            .into_iter()
            .map(move |way| options.sending(heading, way))
            .filter(|&chosen| chosen != Candidates::NONE)
            .map(move |chosen| {
                (chosen, Self { notes: followed.notes.with(cell, chosen), ..followed }.follow())
            })
    }

    /// Moves on until the laser leaves the board or has an open choice.
    fn follow(mut self) -> Self {
        while let Stop::Choice { cell, heading } = self.stop {
            let options = self.options(cell, heading);
            self.notes.set(cell, options);
            let is_only_way = |&way: &Direction| options.sending(heading, way) == options;
            let Some(way) = Direction::ALL.into_iter().find(is_only_way) else { break };
            self.stop = match cell.neighbour(way) {
                _ if way == heading.opposite() => Stop::Exit(self.laser),
                Some(next) => Stop::Choice { cell: next, heading: way },
                None => Stop::Exit(Port::ahead_of(cell, way)),
            };
        }
        self
    }

    /// The candidates of `cell` that the laser may meet. A straight mirror across its path would
    /// send it back to its port, so that is no option for a laser that comes out elsewhere.
    fn options(&self, cell: Cell, heading: Direction) -> Candidates {
        let (candidates, across) = (self.notes.get(cell), Some(Mirror::across(heading)));
        if self.must_return || candidates == Candidates::only(across) {
            candidates
        } else {
            candidates - Candidates::only(across)
        }
    }
}

/// The path of `laser` up to its first open choice.
pub fn sure_path(results: &Results, notes: &Notes, laser: Port) -> Vec<Passage> {
    let followed = FollowedLaser::fire(results, notes, laser);
    let is_choice =
        |at: &Passage| followed.stop == Stop::Choice { cell: at.cell, heading: at.heading_in };
    followed.notes.board().path(laser).take_while(|passage| !is_choice(passage)).collect()
}
