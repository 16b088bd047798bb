//! The records: a list of the games that have ended, and the figures that follow from it.
//!
//! Only the list is stored. So two windows never have figures to reconcile, but only lines to add.

mod stored;
#[cfg(test)]
mod tests;

pub use stored::{Fault, Reading};

use super::game::Game;
use crate::words::{self, clock};
use espejos_core::deal::{Date, Dealer, Recipe};
use espejos_core::reasoner::Level;
use espejos_core::Language;
use std::collections::{BTreeSet, HashSet};

/// How many of the last solved games `--records` lists.
const LISTED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    GaveUp,
}

impl Ending {
    /// What to tell a player who comes back to a board whose game ended so.
    pub fn repeat_notice(self, language: Language) -> &'static str {
        match self {
            Self::Solved => language.pick(
                "You have solved this board before, so it does not count again.",
                "Ya resolviste este tablero, así que no vuelve a contar.",
            ),
            Self::GaveUp => language.pick(
                "You have given up this board before, so it does not count again.",
                "Ya te rendiste en este tablero, así que no vuelve a contar.",
            ),
        }
    }
}

/// A game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    is_solved: bool,
    date: Date,
    /// A board from a file has none.
    recipe: Option<Recipe>,
    seconds: u64,
    hints: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<Entry>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tally {
    solved: usize,
    /// The fewest seconds without a hint.
    best: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    levels: [Tally; Level::ALL.len()],
    /// The solved boards that were not dealt by level.
    others: usize,
    /// The days in a row with a solved game, up to today or yesterday.
    run: usize,
    longest_run: usize,
    /// Whether the last game set its level's best time.
    pub(super) is_new_best: bool,
}

impl Records {
    /// Adds `game`, which ended on `date`.
    pub fn add(&mut self, game: &Game, date: Date) {
        let (recipe, seconds, hints) = (game.recipe, game.time.as_secs(), game.hints);
        self.0.push(Entry { is_solved: !game.gave_up, date, recipe, seconds, hints });
    }

    /// How the board of `game` ended, if it is here already. A dealt board counts once.
    pub fn earlier_ending(&self, game: &Game) -> Option<Ending> {
        let recipe = game.recipe?;
        let is_recorded = self.0.iter().any(|entry| entry.recipe == Some(recipe));
        is_recorded.then(|| if self.has_solved(recipe) { Ending::Solved } else { Ending::GaveUp })
    }

    pub fn has_solved(&self, recipe: Recipe) -> bool {
        self.solved().any(|entry| entry.recipe == Some(recipe))
    }

    fn solved(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.is_solved)
    }

    pub fn summary(&self, today: Date) -> Summary {
        let (run, longest_run) = self.runs(today);
        let mut summary = Summary { run, longest_run, ..Summary::default() };
        let mut seen = HashSet::new();
        for entry in &self.0 {
            // Stored records may list a board again, when its answer had been seen.
            let is_unaided = seen.insert(entry.recipe) && entry.hints == 0;
            summary.is_new_best = false;
            match entry.recipe.map(|recipe| recipe.dealer()) {
                _ if !entry.is_solved => {}
                Some(Dealer::Level(level)) => {
                    let tally = &mut summary.levels[level as usize];
                    tally.solved += 1;
                    if is_unaided && tally.best.is_none_or(|best| entry.seconds < best) {
                        tally.best = Some(entry.seconds);
                        summary.is_new_best = true;
                    }
                }
                _ => summary.others += 1,
            }
        }
        summary
    }

    /// The run of days that `today` can still add to, and the longest one.
    fn runs(&self, today: Date) -> (usize, usize) {
        let days: BTreeSet<Date> = self.solved().map(|entry| entry.date).collect();
        let days = Vec::from_iter(days);
        let runs = days.chunk_by(|day, next| day.succ_opt() == Some(*next));
        // A game has tomorrow's date if it was recorded in a time zone further east.
        let is_current = |run: &&[Date]| run.iter().any(|&day| (day - today).num_days().abs() <= 1);
        let current = runs.clone().find(is_current).map_or(0, <[Date]>::len);
        (current, runs.map(<[Date]>::len).max().unwrap_or(0))
    }

    /// What `--records` prints: the figures, and the last games that were solved.
    pub fn report(&self, today: Date, language: Language) -> String {
        let mut lines = self.summary(today).table(language);
        if self.solved().next().is_some() {
            lines.push(String::new());
        }
        for &Entry { date, recipe, seconds, hints, .. } in self.solved().rev().take(LISTED) {
            let name = words::game_name(recipe, language);
            let solved = words::solved(seconds, hints, language);
            lines.push(format!("{date}  {name:<20}  {solved}"));
        }
        lines.join("\n") + "\n"
    }
}

impl Summary {
    /// The figures, in lines that fit the panel.
    pub(super) fn table(&self, language: Language) -> Vec<String> {
        let row = |name, Tally { solved, best }| {
            format!("{name:<8}{solved:>10}{:>10}", best.map_or("-".into(), clock))
        };
        let heading = language.pick(
            ["RECORDS           best time,", "level       solved  no hints"],
            ["HISTORIAL          mejor sin", "nivel    resueltas    pistas"],
        );
        let mut lines = Vec::from(heading.map(String::from));
        for (level, tally) in Level::ALL.into_iter().zip(self.levels) {
            lines.push(row(words::dealer(Dealer::Level(level), language), tally));
        }
        if self.others > 0 {
            lines.push(row(
                language.pick("other", "otros"),
                Tally { solved: self.others, best: None },
            ));
        }
        lines.push(String::new());
        lines.push(format!("{}: {}", language.pick("days in a row", "días seguidos"), self.run));
        lines.push(format!(
            "{}: {}",
            language.pick("longest run", "mejor racha"),
            self.longest_run
        ));
        lines
    }
}
