//! Where the lasers come out.

use super::Port;

/// Where each of the 32 lasers comes out: all that a player can learn about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Results([Port; Port::COUNT]);

impl Results {
    /// The results in which L1 comes out at the first of `exits`, L2 at the second, and so on.
    ///
    /// Light runs both ways, so if L1 comes out at L5, then L5 must come out at L1.
    pub const fn new(exits: [Port; Port::COUNT]) -> Self {
        Self(exits)
    }

    /// The port where the ray of `laser` comes out.
    pub const fn exit(&self, laser: Port) -> Port {
        self.0[laser.index()]
    }

    /// Whether the ray of `laser` comes back to its own port.
    pub fn returns(&self, laser: Port) -> bool {
        self.exit(laser) == laser
    }

    /// Each ray once, by the lower of its ports.
    pub fn lasers(&self) -> impl Iterator<Item = Port> + '_ {
        Port::all().filter(|&laser| laser <= self.exit(laser))
    }
}
