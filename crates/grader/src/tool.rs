//! The two assignments that can be graded, and the rules of each.

use crate::judge::{bomberman, laberinto, Rule};
use crate::source;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Tool {
    Laberinto,
    Bomberman,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Laberinto => "laberinto",
            Self::Bomberman => "bomberman",
        }
    }

    /// Its rules, in the order of a report.
    pub fn rules(self) -> Vec<&'static Rule> {
        match self {
            Self::Laberinto => laberinto::RULES.into(),
            Self::Bomberman => [bomberman::RULES, source::RULES].concat(),
        }
    }

    /// The rules that the simplest cases judge. A program that cannot run at all fails these.
    pub fn first_rules(self) -> &'static [&'static Rule] {
        match self {
            Self::Laberinto => &[laberinto::GENERATES, laberinto::SOLVES],
            Self::Bomberman => &[bomberman::RUNS],
        }
    }
}
