//! The difficulties of the mazes in a series.

use laberinto::Difficulty;
use std::str::FromStr;

/// One difficulty, or several that follow each other.
#[derive(Clone, Copy, Debug)]
pub struct Levels(&'static [Difficulty]);

impl Levels {
    pub const MEDIUM: Self = Self(&[Difficulty::Medium]);

    pub fn is_range(self) -> bool {
        self.0.len() > 1
    }

    /// The difficulty of maze number `index` of `count`. Each has an equal share of the mazes.
    pub fn nth(self, index: usize, count: usize) -> Difficulty {
        self.0[(index * self.0.len() / (count - 1).max(1)).min(self.0.len() - 1)]
    }
}

impl FromStr for Levels {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rank = |name: &str| {
            let is_named = |level: &Difficulty| level.name().eq_ignore_ascii_case(name.trim());
            let rank = Difficulty::ALL.iter().position(is_named);
            rank.ok_or("give easy, medium, hard, or a range such as easy..hard")
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (first, last) = (rank(first)?, rank(last)?);
        if first > last {
            return Err("a range must grow: give the easier level first");
        }
        Ok(Self(&Difficulty::ALL[first..=last]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_shared_evenly_and_reaches_both_its_ends() {
        for (range, initials) in [
            ("easy..hard", "eeemmmhhh"),
            ("easy..hard", "eh"),
            ("medium..hard", "mmhhh"),
            ("hard", "h"),
        ] {
            let (levels, count) = (range.parse::<Levels>().unwrap(), initials.len());
            let given: String = (0..count).map(|n| &levels.nth(n, count).name()[..1]).collect();
            assert_eq!(given, initials);
        }
    }
}
