//! A hint: a few pages to read, and then a move.
//!
//! It is worked out from the marks on the screen, and its move leaves all that it concludes there.
//! So no hint rests on anything that the player cannot see.

use super::game::{Game, Move};
use super::narration::{cells_of, rule_of, Narrator};
use super::wrap::wrap;
use crate::deal::reasoner::{self, Candidates, Notes, Reason, Step};
use crate::puzzle::words::{Language, Phrase};
use crate::rules::{Cell, CellSet, Passage, Port};
use grid_core::Size;

/// The room that the panel has for a page's text.
pub(super) const PAGE_SIZE: Size = Size::new(28, 16);

/// What the grid shows.
#[derive(Clone)]
pub(super) struct Picture {
    /// The player's notes or, inside a supposition, those that would follow.
    pub notes: Notes,
    /// The cells to point at.
    pub cells: CellSet,
    /// The laser whose ports to point at.
    pub laser: Option<Port>,
    /// The paths of that laser to draw.
    pub paths: Vec<Vec<Passage>>,
    pub shows_groups: bool,
}

impl Picture {
    pub fn of(notes: Notes) -> Self {
        Self {
            notes,
            cells: CellSet::default(),
            laser: None,
            paths: Vec::new(),
            shows_groups: false,
        }
    }

    fn pointing_at(notes: Notes, cell: Cell) -> Self {
        Self { cells: CellSet::default().with(cell), ..Self::of(notes) }
    }
}

pub(super) struct Page {
    pub lines: Vec<String>,
    pub picture: Picture,
}

pub(super) struct Hint {
    pub title: String,
    /// There is at least one.
    pub pages: Vec<Page>,
    /// The index of the page that is shown.
    pub current: usize,
    pub conclusion: Move,
}

impl Hint {
    /// The hint for a game that has not ended.
    pub fn new(game: &Game, language: Language) -> Option<Self> {
        let (notes, narrator) = (game.notes(), Narrator { clues: game.clues, language });
        let about_cell = |cell, phrase, candidates| Self {
            title: language.say(Phrase::Hint),
            pages: pages(&[language.say(phrase)], &Picture::pointing_at(notes, cell)),
            current: 0,
            conclusion: Move(vec![(cell, candidates)]),
        };
        if let Some(cell) =
            Cell::all().find(|&cell| !notes.get(cell).contains(game.board.get(cell)))
        {
            return Some(about_cell(cell, Phrase::WrongMark(cell), Candidates::ALL));
        }
        if let Some(step) = reasoner::next_step(&game.clues, &notes) {
            let rule = language.say(Phrase::Rule(rule_of(&step)));
            return Some(Self {
                title: format!("{}: {rule}", language.say(Phrase::Hint)),
                pages: step_pages(&step, &narrator),
                current: 0,
                conclusion: Move::between(&notes, &step.after?),
            });
        }
        let cell = game.board.cells().iter().find(|&cell| notes.get(cell).mirror().is_none())?;
        Some(about_cell(cell, Phrase::NoRuleApplies(cell), Candidates::only(game.board.get(cell))))
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    /// What the next press of the hint key will do.
    pub fn next_key(&self) -> Phrase<'static> {
        match self.conclusion.0[..] {
            _ if !self.is_on_last_page() => Phrase::PressToGoOn,
            [(_, Candidates::ALL)] => Phrase::PressToClear,
            _ => Phrase::PressToApply,
        }
    }

    pub fn is_on_last_page(&self) -> bool {
        self.current + 1 == self.pages.len()
    }
}

/// A page that points at what to look at, and then the reason.
fn step_pages(step: &Step, narrator: &Narrator) -> Vec<Page> {
    let reasoning = picture(step, narrator);
    let cells = reasoning.cells;
    let (phrase, pointing) = match step.reason {
        Reason::Count { .. } => (Phrase::LookAtCount(cells), reasoning.clone()),
        Reason::Groups { .. } => {
            (Phrase::LookAtGroups, Picture { cells: CellSet::default(), ..reasoning.clone() })
        }
        Reason::Trace { laser, .. }
        | Reason::Astray { laser, .. }
        | Reason::Route { laser, .. } => {
            let paths = vec![reasoner::sure_path(&narrator.clues.results, &step.before, laser)];
            (Phrase::LookAtLaser(laser, cells), Picture { paths, ..reasoning.clone() })
        }
        Reason::Suppose { cell, .. } => (Phrase::LookAtCell(cell), reasoning.clone()),
    };
    let mut all = pages(&[narrator.say(phrase)], &pointing);
    if let Reason::Suppose { cell, content, steps } = &step.reason {
        // Each consequence has a page, on which the grid shows what has been assumed so far.
        let assumption = narrator.say(Phrase::Suppose(*cell, *content));
        for consequence in steps {
            let mut picture = picture(consequence, narrator);
            picture.cells = picture.cells.with(*cell);
            all.extend(pages(
                &[vec![assumption.clone()], narrator.tell(consequence)].concat(),
                &picture,
            ));
        }
        all.extend(pages(&[assumption, narrator.refute(step)], &reasoning));
    } else {
        all.extend(pages(&narrator.tell(step), &reasoning));
    }
    all
}

/// All that the sentences about `step` speak of.
fn picture(step: &Step, narrator: &Narrator) -> Picture {
    let picture = Picture { cells: cells_of(step), ..Picture::of(step.before) };
    match step.reason {
        Reason::Count { .. } | Reason::Suppose { .. } => picture,
        Reason::Groups { .. } => Picture { shows_groups: true, ..picture },
        Reason::Trace { laser, .. } | Reason::Astray { laser, .. } => {
            let paths = vec![reasoner::sure_path(&narrator.clues.results, &step.before, laser)];
            Picture { laser: Some(laser), paths, ..picture }
        }
        Reason::Route { laser, ref routes, .. } => {
            let paths = routes.iter().map(|mirrors| mirrors.path(laser).collect()).collect();
            Picture { laser: Some(laser), paths, ..picture }
        }
    }
}

/// As many pages as `paragraphs` take. One is split between pages only if it fills more than one.
fn pages(paragraphs: &[String], picture: &Picture) -> Vec<Page> {
    let height = usize::from(PAGE_SIZE.height);
    let mut pages: Vec<Page> = Vec::new();
    for paragraph in paragraphs {
        for lines in wrap(paragraph, PAGE_SIZE.width.into()).chunks(height) {
            match pages.last_mut().filter(|page| page.lines.len() + 1 + lines.len() <= height) {
                Some(page) => page.lines.extend([&[String::new()], lines].concat()),
                None => pages.push(Page { lines: lines.to_vec(), picture: picture.clone() }),
            }
        }
    }
    pages
}
