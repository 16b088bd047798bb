//! Puts the reasoner's steps into sentences.

mod groups;
mod lasers;

pub use groups::{diagonal_cells, listed_lasers};

use crate::words::{self, by_count, counted, joined, mark, series};
use espejos_core::reasoner::{self, Candidates, Clues, Reason, Step};
use espejos_core::rules::{Board, Cell, CellSet, Mirror};
use espejos_core::Language;

/// What `--explain` prints: the steps, the board as far as they get, and its level.
pub fn explanation(board: &Board, language: Language) -> String {
    let narrator = Narrator { clues: Clues::of(board), language, shows_board: false };
    let solution = reasoner::solve(&narrator.clues);
    let line = |(number, step): (usize, &Step)| {
        let rule = Rule::of(step).name(language);
        format!("{number}. {rule}: {}\n", narrator.tell(step).join(" ").replace('\n', " "))
    };
    let steps: String = (1..).zip(&solution.steps).map(line).collect();
    format!("{steps}{}{}\n", solution.notes, words::level(solution.level, language))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Count,
    Groups,
    Trace,
    Route,
    Suppose,
}

impl Rule {
    pub const fn of(step: &Step) -> Self {
        match step.reason {
            Reason::Count { .. } => Self::Count,
            Reason::Groups { .. } => Self::Groups,
            Reason::Trace { .. } | Reason::Astray { .. } => Self::Trace,
            Reason::Route { .. } => Self::Route,
            Reason::Suppose { .. } => Self::Suppose,
        }
    }

    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Count => language.pick("count", "recuento"),
            Self::Groups => language.pick("groups", "grupos"),
            Self::Trace => language.pick("trace", "rastreo"),
            Self::Route => language.pick("route", "ruta"),
            Self::Suppose => language.pick("suppose", "suposición"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Narrator {
    pub clues: Clues,
    pub language: Language,
    /// Beside a board, lasers go by their letters. Without one, they go by their ports' numbers.
    shows_board: bool,
}

impl Narrator {
    pub const fn on_board(clues: Clues, language: Language) -> Self {
        Self { clues, language, shows_board: true }
    }

    /// The reason for `step` and its conclusion, in paragraphs of a sentence or a few.
    pub fn tell(&self, step: &Step) -> Vec<String> {
        match step.reason {
            Reason::Count { sure, possible } => {
                let conclusion = step.after.map(|_| self.conclude(step));
                [self.tell_count(sure, possible)].into_iter().chain(conclusion).collect()
            }
            Reason::Groups { ref needs, stranded } => self.tell_groups(step, needs, stranded),
            Reason::Trace { laser, ref wrong_exits } => self.tell_trace(step, laser, wrong_exits),
            Reason::Astray { laser, port } => vec![self.goal(laser), self.tell_astray(laser, port)],
            Reason::Route { laser, ref routes, dead_ends } => {
                let found = self.tell_routes(laser, routes, dead_ends);
                vec![self.goal(laser), found, self.conclude(step)]
            }
            Reason::Suppose { cell, content, ref steps } => {
                let consequences = steps.iter().flat_map(|step| self.tell(step));
                let assumption = [self.suppose(cell, content)].into_iter();
                assumption.chain(consequences).chain([self.refute(step)]).collect()
            }
        }
    }

    /// The start of a supposition.
    pub fn suppose(&self, cell: Cell, content: Option<Mirror>) -> String {
        let assumed = self.finding(Candidates::only(content), CellSet::default().with(cell));
        format!("{} {assumed}.", self.language.pick("Suppose that", "Supón que"))
    }

    /// The end of a supposition.
    pub fn refute(&self, step: &Step) -> String {
        let impossible = self.language.pick("That cannot be.", "Eso no puede ser.");
        format!("{impossible} {}", self.conclude(step))
    }

    /// What each cell that `step` changes may hold afterwards.
    pub fn conclude(&self, step: &Step) -> String {
        let after = step.after.unwrap_or(step.before);
        let mut findings: Vec<(Candidates, CellSet)> = Vec::new();
        for cell in step.before.differences(&after).iter() {
            match findings.iter_mut().find(|(left, _)| *left == after.get(cell)) {
                Some((_, cells)) => *cells = cells.with(cell),
                None => findings.push((after.get(cell), CellSet::default().with(cell))),
            }
        }
        // The mirrors go first, as they are what the player is after.
        findings.sort_by_key(|(left, _)| (left.contains(None), left.count()));
        self.therefore(&findings)
    }

    fn therefore(&self, findings: &[(Candidates, CellSet)]) -> String {
        let each = findings.iter().map(|&(left, at)| self.finding(left, at));
        format!("{} {}.", self.language.pick("So", "Por tanto,"), joined(each, "; "))
    }

    /// Says that the cells `at` hold one of the candidates that are `left`.
    pub fn finding(&self, left: Candidates, at: CellSet) -> String {
        let is = by_count(at.count(), "is", "are");
        let contents = left.iter().map(|content| content.map_or("empty".into(), mark));
        let english = match left {
            Candidates::MIRRORS => format!("{is} not empty"),
            _ => format!("{is} {}", series(contents, ", ", "or")),
        };
        let is_empty = by_count(at.count(), "está vacía", "están vacías");
        let has = by_count(at.count(), "tiene", "tienen");
        let mirrors = series(left.iter().flatten().map(mark), ", ", "o");
        let spanish = match left {
            Candidates::EMPTY => is_empty.into(),
            Candidates::MIRRORS => format!("{has} espejo"),
            _ if left.contains(None) => format!("{is_empty} o {has} {mirrors}"),
            _ => format!("{has} {mirrors}"),
        };
        format!(
            "{} {}",
            words::cells(at.iter(), self.language),
            self.language.pick(english, spanish)
        )
    }

    fn tell_count(&self, sure: usize, possible: usize) -> String {
        let (count, language) = (self.clues.mirrors, self.language);
        let spanish_cells = counted(possible, "casilla puede", "casillas pueden");
        if sure > count {
            language.pick(
                format!("Now {sure} cells hold a mirror, but the board has only {count}."),
                format!(
                    "Ahora hay {sure} casillas con espejo, pero el tablero solo tiene {count}."
                ),
            )
        } else if possible < count {
            let cells = counted(possible, "cell can", "cells can");
            language.pick(
                format!("Now only {cells} hold a mirror, but the board has {count}."),
                format!("Ahora solo {spanish_cells} tener espejo, pero el tablero tiene {count}."),
            )
        } else if sure == count {
            language.pick(
                format!("Every mirror is found: {count} of {count}."),
                format!("Ya están todos los espejos: {count} de {count}."),
            )
        } else {
            let mirrors = words::mirrors(count, language);
            let cells = counted(possible, "cell is", "cells are");
            language.pick(
                format!("The board has {mirrors}, and only {cells} not known to be empty."),
                format!("El tablero tiene {mirrors}, y solo {spanish_cells} tener uno."),
            )
        }
    }
}
