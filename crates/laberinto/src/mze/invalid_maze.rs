//! All that is wrong with a maze.

use super::layout::{self, HEADER_BYTES};
use super::Fault;
use crate::maze::SIDE_LENGTHS;
use grid_core::{Sides, Size};
use std::fmt;

/// How many faults a report lists before the rest are only counted.
const LISTED_FAULTS: usize = 20;

/// Why some bytes, or some walls and scores, are not a maze. It displays as the first fault, with
/// its rooms and byte offsets, and the number of others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMaze {
    faults: Vec<Fault>,
    remains: Option<Remains>,
}

/// What can be read of an invalid maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remains {
    pub size: Size,
    /// The walls of the rooms in file order, as far as there are any.
    pub walls: Vec<Sides>,
}

impl InvalidMaze {
    /// The `faults` of `file`, whose rooms are worth showing.
    pub(super) fn of(file: &[u8], faults: Vec<Fault>) -> Self {
        let is_possible =
            |size: &Size| [size.width, size.height].iter().all(|side| SIDE_LENGTHS.contains(side));
        let remains = layout::stated_size(file).filter(is_possible).map(|size| {
            let rooms = file[HEADER_BYTES..].iter().take(size.area());
            Remains { size, walls: rooms.map(|&room| Sides::from_bits(room)).collect() }
        });
        Self { faults, remains }
    }

    /// The `faults` of something that has no rooms to show.
    pub(super) fn unreadable(faults: Vec<Fault>) -> Self {
        Self { faults, remains: None }
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&Fault) -> bool) {
        self.faults.retain(keep);
    }

    /// These faults, with `slips` ahead of them.
    pub(super) fn after(mut self, slips: impl Iterator<Item = Fault>) -> Self {
        self.faults.splice(..0, slips);
        self
    }

    pub(crate) fn remains(&self) -> Option<&Remains> {
        self.remains.as_ref()
    }

    /// Every fault: there is at least one. Any [`Fault::Slip`] comes first, and the other faults are then
    /// those that the file would have without it.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// A line for each of the first 20 faults, and then one that counts the rest.
    pub fn report(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            self.faults.iter().take(LISTED_FAULTS).map(Fault::to_string).collect();
        let unlisted = self.faults.len() - lines.len();
        if unlisted > 0 {
            lines.push(format!("{}, {} in all", and_more(unlisted), self.faults.len()));
        }
        lines
    }
}

fn and_more(faults: usize) -> String {
    format!("and {faults} more {}", if faults == 1 { "fault" } else { "faults" })
}

impl std::error::Error for InvalidMaze {}

impl fmt::Display for InvalidMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.faults[..] {
            [] => Ok(()),
            [only] => write!(f, "{only}"),
            [first, others @ ..] => write!(f, "{first} ({})", and_more(others.len())),
        }
    }
}
