//! Where the lasers come out.

use super::Port;

/// Where each of the 32 lasers comes out: all that a player can learn about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Results([Port; Port::COUNT]);

impl Results {
    /// The results in which L1 comes out at the first of `exits`, L2 at the second, and so on.
    ///
    /// Light runs both ways, so if L1 comes out at L5, then L5 must come out at L1. Exits that
    /// break this rule give `None`.
    pub fn new(exits: [Port; Port::COUNT]) -> Option<Self> {
        let results = Self(exits);
        Port::all().all(|laser| results.exit(results.exit(laser)) == laser).then_some(results)
    }

    /// The port where the ray of `laser` comes out.
    pub const fn exit(&self, laser: Port) -> Port {
        self.0[laser.index()]
    }

    /// Whether the ray of `laser` comes back to its own port.
    pub(crate) fn returns(&self, laser: Port) -> bool {
        self.exit(laser) == laser
    }

    /// Each ray once, by the lower of its ports.
    pub(crate) fn lasers(&self) -> impl Iterator<Item = Port> + '_ {
        Port::all().filter(|&laser| laser <= self.exit(laser))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Board, Port, Results};

    #[test]
    fn exits_make_results_only_if_they_pair_up() {
        let board = Board::debug();
        let exits: Vec<Port> = Port::all().map(|laser| board.fire(laser)).collect();
        let mut exits: [Port; 32] = exits.try_into().unwrap();
        assert_eq!(Results::new(exits), Some(board.results()));
        exits.swap(0, 1);
        assert_eq!(Results::new(exits), None);
    }
}
