//! The options that pick a dealt board, as one value that can be shown, saved and dealt again.

use crate::deal;
use crate::reasoner::Level;
use crate::rules::Board;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A way to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dealer {
    Random,
    Unique,
    Level(Level),
}

impl Dealer {
    pub const fn mirrors(self) -> RangeInclusive<usize> {
        match self {
            Self::Random => 1..=deal::MAX_MIRRORS,
            Self::Unique => 1..=deal::MAX_UNIQUE_MIRRORS,
            Self::Level(level) => level.mirrors(),
        }
    }

    const fn default_mirrors(self) -> usize {
        match self {
            Self::Random => 20,
            Self::Level(Level::Easy) => 5,
            Self::Unique | Self::Level(Level::Normal) => 8,
            Self::Level(Level::Hard) => 12,
        }
    }

    /// The option that asks for this dealer, if it takes one.
    pub fn option(self) -> Option<String> {
        match self {
            Self::Random => None,
            Self::Unique => Some("--unique".into()),
            Self::Level(level) => Some(format!("--level {}", level.name())),
        }
    }

    /// The dealer's name in a saved game, and in the name of a game.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Unique => "unique",
            Self::Level(level) => level.name(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = [Self::Random, Self::Unique].into_iter().chain(Level::ALL.map(Self::Level));
        all.find(|dealer| dealer.name() == name)
    }
}

/// All that decides a dealt board. The number of mirrors is one that the dealer takes.
///
/// It displays as, and parses from, the name of a game, such as `easy-5-811484494`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    dealer: Dealer,
    mirrors: usize,
    pub seed: u64,
}

impl Recipe {
    /// The recipe with the dealer's default number of mirrors.
    pub const fn new(dealer: Dealer, seed: u64) -> Self {
        Self { dealer, mirrors: dealer.default_mirrors(), seed }
    }

    /// This recipe with another number of mirrors, if the dealer takes it.
    pub fn with_mirrors(self, mirrors: usize) -> Option<Self> {
        self.dealer.mirrors().contains(&mirrors).then_some(Self { mirrors, ..self })
    }

    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub const fn dealer(&self) -> Dealer {
        self.dealer
    }

    pub const fn mirrors(&self) -> usize {
        self.mirrors
    }

    pub fn board(&self) -> Board {
        let Self { dealer, mirrors, seed } = *self;
        match dealer {
            Dealer::Random => deal::random(mirrors, seed),
            Dealer::Unique => deal::unique(mirrors, seed),
            Dealer::Level(level) => deal::by_level(level, mirrors, seed),
        }
    }

    /// The options that deal this board.
    pub fn options(&self) -> String {
        let is_default = self.mirrors == self.dealer.default_mirrors();
        let mirrors = (!is_default).then(|| format!("--mirrors {}", self.mirrors));
        let options = [self.dealer.option(), mirrors, Some(format!("--seed {}", self.seed))];
        Vec::from_iter(options.into_iter().flatten()).join(" ")
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.dealer.name(), self.mirrors, self.seed)
    }
}

impl FromStr for Recipe {
    type Err = String;

    /// Reads a name, in capitals or not, or says which part of it is wrong.
    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.trim().to_ascii_lowercase();
        let [dealer, mirrors, seed] = Vec::from_iter(name.split('-'))[..] else {
            return Err("a name has three parts, as in easy-5-811484494".into());
        };
        let dealer = Dealer::from_name(dealer)
            .ok_or("a name starts with easy, normal, hard, unique or random")?;
        let seed =
            seed.parse().map_err(|_| format!("a name ends in a number from 0 to {}", u64::MAX))?;
        let recipe =
            mirrors.parse().ok().and_then(|count| Self::new(dealer, seed).with_mirrors(count));
        let (fewest, most) = dealer.mirrors().into_inner();
        recipe.ok_or_else(|| format!("{} boards have {fewest} to {most} mirrors", dealer.name()))
    }
}
