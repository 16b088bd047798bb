//! Where the fire went.

use crate::blast::Event;
use grid_core::{Direction, Grid, Position, Size};

/// The stretches that the fire crossed. Each is noted at its first cell only, since painting every
/// one would take as long as walking every arm.
pub(crate) struct FireMap {
    /// The length of the longest stretch that starts at each cell and runs right.
    across: Grid<u16>,
    /// The same for the stretches that run down.
    down: Grid<u16>,
}

impl FireMap {
    /// A map of a board of `size` before any fire.
    pub fn new(size: Size) -> Self {
        Self { across: Grid::filled(size, 0), down: Grid::filled(size, 0) }
    }

    /// Notes `event`.
    pub fn record(&mut self, event: Event) {
        if let Event::Swept { from, heading, length } = event {
            let forwards = matches!(heading, Direction::Right | Direction::Down);
            let start = from.moved(heading, if forwards { 1 } else { length });
            let axis = if heading.is_horizontal() { &mut self.across } else { &mut self.down };
            note_stretch(axis, start, length);
        }
    }

    /// Whether fire entered each cell.
    pub fn into_burnt(self) -> Grid<bool> {
        let mut burnt = Grid::filled(self.across.size(), false);
        for (mut axis, heading) in [(self.across, Direction::Right), (self.down, Direction::Down)] {
            for position in axis.size().positions() {
                // A stretch burns its first cell, and what is left of it starts at the next.
                if let Some(length @ 1..) = axis.get(position).copied() {
                    burnt.set(position, true);
                    note_stretch(&mut axis, position.moved(heading, 1), length - 1);
                }
            }
        }
        burnt
    }
}

/// Notes a stretch, unless a longer one has the same start.
fn note_stretch(axis: &mut Grid<u16>, start: Position, length: u16) {
    if let Some(longest) = axis.get_mut(start) {
        *longest = length.max(*longest);
    }
}
