//! What a detonation did.

use super::event::Event;
use grid_core::Position;

/// What [`Board::detonate_and_report`](crate::Board::detonate_and_report) did. Each list is in the
/// order of a fire that spreads as a wave: bombs explode in the order in which they were lit, and
/// each one's arms go up, right, down and left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Detonation {
    /// The bombs that exploded, the first one included.
    pub bombs: Vec<Position>,
    /// The enemies that were hit, once for each life taken.
    pub hits: Vec<Position>,
    /// The enemies that lost their last life.
    pub defeated: Vec<Position>,
    /// How many enemies are still on the board.
    pub enemies_left: usize,
}

impl Detonation {
    /// Adds `event` to the lists.
    pub(super) fn record(&mut self, event: Event) {
        match event {
            Event::Swept { .. } => {}
            Event::Lit { bomb, .. } => self.bombs.push(bomb),
            Event::Hit { enemy, lives_left, .. } => {
                self.hits.push(enemy);
                if lives_left == 0 {
                    self.defeated.push(enemy);
                }
            }
        }
    }
}
