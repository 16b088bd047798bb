//! A hint: some pages to read, and then a move.
//!
//! It is worked out from the marks on the screen, and its move leaves all that it concludes there.
//! So no hint rests on anything that the player cannot see.

use super::game::{Game, Move};
use super::narration::{rule_of, Narrator};
use super::pages::{self, Page};
use super::picture::Picture;
use crate::deal::reasoner::{self, Candidates, Step};
use crate::puzzle::words::{Label, Language, Phrase, Rule};
use crate::rules::{Cell, CellSet};

pub(super) struct Hint {
    pub title: String,
    /// A hint about a wrong mark, or one that gives a mirror away, has none.
    pub rule: Option<Rule>,
    /// There is at least one.
    pub pages: Vec<Page>,
    /// The index of the page that is shown.
    pub current: usize,
    pub conclusion: Move,
}

impl Hint {
    /// The hint for a game that has not ended.
    pub fn new(game: &Game, language: Language) -> Option<Self> {
        let notes = game.notes();
        let about_cell = |cell, phrase, candidates| Self {
            title: language.say(Phrase::Hint),
            rule: None,
            pages: pages::of_text(
                &[language.say(phrase)],
                &Picture { cells: CellSet::default().with(cell), ..Picture::of(notes) },
            ),
            current: 0,
            conclusion: Move(vec![(cell, candidates)]),
        };
        if let Some(cell) =
            Cell::all().find(|&cell| !notes.get(cell).contains(game.board.get(cell)))
        {
            return Some(about_cell(cell, Phrase::WrongMark(cell), Candidates::ALL));
        }
        if let Some(step) = reasoner::easiest_step(&game.clues, &notes) {
            return Self::of_step(&step, &Narrator { clues: game.clues, language });
        }
        let cell = game.board.cells().iter().find(|&cell| notes.get(cell).mirror().is_none())?;
        Some(about_cell(cell, Phrase::NoRuleApplies(cell), Candidates::only(game.board.get(cell))))
    }

    /// The hint that explains `step`, unless that is a contradiction.
    pub fn of_step(step: &Step, narrator: &Narrator) -> Option<Self> {
        let rule = rule_of(step);
        Some(Self {
            title: format!("{}: {}", narrator.say(Phrase::Hint), narrator.say(Phrase::Rule(rule))),
            rule: Some(rule),
            pages: pages::of_step(step, narrator),
            current: 0,
            conclusion: Move::between(&step.before, &step.after?),
        })
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    pub fn turn_back(&mut self) {
        self.current = self.current.saturating_sub(1);
    }

    pub fn turn_forward(&mut self) {
        self.current = (self.current + 1).min(self.pages.len() - 1);
    }

    /// Goes to the next page that is not a dead end, and tells whether there was one.
    pub fn read_on(&mut self) -> bool {
        let next = self.next_to_read();
        self.current = next.unwrap_or(self.current);
        next.is_some()
    }

    fn next_to_read(&self) -> Option<usize> {
        (self.current + 1..self.pages.len()).find(|&index| !self.pages[index].is_dead_end)
    }

    /// What to say below the grid, to help the player read the open page.
    pub fn footnote(&self) -> Option<Phrase<'static>> {
        let next = self.pages.get(self.current + 1);
        if !self.page().is_dead_end && next.is_some_and(|page| page.is_dead_end) {
            Some(Phrase::DeadEndsFollow)
        } else {
            (self.page().picture.tried.count() > 0).then_some(Phrase::OnlyTried)
        }
    }

    /// What the next press of the hint key will do.
    pub fn next_action(&self) -> Label {
        match self.conclusion.0[..] {
            _ if self.next_to_read().is_some() => Label::ReadOn,
            [(_, Candidates::ALL)] => Label::ClearCell,
            _ => Label::ApplyHint,
        }
    }
}
