//! How hard a board is: which rules it takes.

use super::{direct, notes::Notes, step::Clues, suppose};
use std::ops::RangeInclusive;

/// The most suppositions that a hard board takes.
pub(super) const MAX_SUPPOSITIONS: usize = 3;

/// The rules that a board takes. Each level has those of the levels before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Count, groups and trace.
    Easy,
    /// Those, and route.
    Normal,
    /// Those, and at most three suppositions.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The numbers of mirrors that boards of this level are dealt with.
    pub const fn mirrors(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 3..=8,
            Self::Normal => 6..=12,
            Self::Hard => 10..=16,
        }
    }

    /// The level's name on the command line and in a saved game.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// The lowest level up to `highest` whose rules solve the board, and the notes that they end in.
pub fn grade(clues: &Clues, highest: Level) -> Option<(Level, Notes)> {
    let mut notes = Notes::BLANK;
    for level in Level::ALL.into_iter().filter(|&level| level <= highest) {
        notes = match level {
            Level::Easy => direct::exhaust_easy(clues, notes)?,
            Level::Normal => direct::exhaust_normal(clues, notes)?,
            Level::Hard => exhaust_suppositions(clues, notes)?,
        };
        if notes.is_solved() {
            return Some((level, notes));
        }
    }
    None
}

fn exhaust_suppositions(clues: &Clues, mut notes: Notes) -> Option<Notes> {
    for _ in 0..MAX_SUPPOSITIONS {
        let Some(step) = suppose::best(clues, &notes, suppose::MAX_STEPS) else { break };
        notes = direct::exhaust_normal(clues, step.after?)?;
    }
    Some(notes)
}
