//! Puts the reasoner's steps into sentences.

use crate::deal::reasoner::{self, Candidates, Clues, Needs, Notes, Reason, Step, WrongExit};
use crate::puzzle::words::{Course, Language, Phrase, Rule};
use crate::rules::{Board, Cell, CellSet, Mirror, Passage, Port};
use std::cmp::Ordering;

/// What `--explain` prints: the steps, the board as far as they get, and its level.
pub(crate) fn explanation(board: &Board, language: Language) -> String {
    let narrator = Narrator { clues: Clues::of(board), language };
    let solution = reasoner::solve(&narrator.clues);
    let line = |(number, step): (usize, &Step)| {
        let rule = language.say(Phrase::Rule(rule_of(step)));
        format!("{number}. {rule}: {}\n", narrator.tell(step).join(" ").replace('\n', " "))
    };
    let steps: String = (1..).zip(&solution.steps).map(line).collect();
    format!("{steps}{}{}\n", solution.notes, language.say(Phrase::Level(solution.level)))
}

pub(super) const fn rule_of(step: &Step) -> Rule {
    match step.reason {
        Reason::Count { .. } => Rule::Count,
        Reason::Groups { .. } => Rule::Groups,
        Reason::Trace { .. } | Reason::Astray { .. } => Rule::Trace,
        Reason::Route { .. } => Rule::Route,
        Reason::Suppose { .. } => Rule::Suppose,
    }
}

/// The cells that the sentences about `step` come to a conclusion about.
pub(super) fn cells_of(step: &Step) -> CellSet {
    match (&step.reason, &step.after) {
        (Reason::Groups { .. }, Some(after)) => Diagonals::new(&step.before, after).cells(),
        (Reason::Groups { stranded, .. }, None) => stranded.iter().copied().collect(),
        (Reason::Trace { wrong_exits, .. }, None) => {
            wrong_exits.iter().map(|exit| exit.cell).collect()
        }
        (_, Some(after)) => step.before.differences(after),
        (_, None) => CellSet::default(),
    }
}

/// What a use of the groups rule means for the diagonals, in the shorter of two lists.
enum Diagonals {
    OnlyAt(CellSet),
    NotAt(CellSet),
}

impl Diagonals {
    fn new(before: &Notes, after: &Notes) -> Self {
        let is_open = |left: Candidates| left.count() > 1 && left.overlaps(Candidates::DIAGONALS);
        let kept = after.cells_where(is_open);
        let is_lost = |&cell: &Cell| !after.get(cell).overlaps(Candidates::DIAGONALS);
        let lost: CellSet = before.cells_where(is_open).iter().filter(is_lost).collect();
        if (1..kept.count()).contains(&lost.count()) {
            Self::NotAt(lost)
        } else {
            Self::OnlyAt(kept)
        }
    }

    const fn cells(&self) -> CellSet {
        let (Self::OnlyAt(cells) | Self::NotAt(cells)) = *self;
        cells
    }
}

#[derive(Clone, Copy)]
pub(super) struct Narrator {
    pub clues: Clues,
    pub language: Language,
}

impl Narrator {
    /// The reason for `step` and its conclusion, in paragraphs of a sentence or a few.
    pub fn tell(&self, step: &Step) -> Vec<String> {
        let mirrors = self.clues.mirrors;
        match step.reason {
            Reason::Count { sure, possible } => match sure.cmp(&mirrors) {
                Ordering::Greater => vec![self.say(Phrase::TooManyMirrors { sure, mirrors })],
                _ if possible < mirrors => {
                    vec![self.say(Phrase::TooFewCells { possible, mirrors })]
                }
                Ordering::Equal => vec![self.say(Phrase::AllFound(mirrors)), self.conclude(step)],
                Ordering::Less => {
                    vec![self.say(Phrase::NoCellToSpare(mirrors)), self.conclude(step)]
                }
            },
            Reason::Groups { ref needs, stranded } => self.tell_groups(step, needs, stranded),
            Reason::Trace { laser, ref wrong_exits } => self.tell_trace(step, laser, wrong_exits),
            Reason::Astray { laser, port } => {
                vec![self.goal(laser), self.say(Phrase::Astray(port))]
            }
            Reason::Route { laser, ref routes, dead_ends } => {
                let course_in = |board: &Board| course(&Vec::from_iter(board.path(laser)));
                let routes: Vec<Course> = routes.iter().map(course_in).collect();
                let found = self.say(Phrase::Routes { routes: &routes, dead_ends });
                vec![self.goal(laser), found, self.conclude(step)]
            }
            Reason::Suppose { cell, content, ref steps } => {
                let assumption = self.say(Phrase::Suppose(cell, content));
                let consequences = steps.iter().flat_map(|step| self.tell(step));
                [assumption].into_iter().chain(consequences).chain([self.refute(step)]).collect()
            }
        }
    }

    /// The end of a supposition.
    pub fn refute(&self, step: &Step) -> String {
        format!("{} {}", self.say(Phrase::Impossible), self.conclude(step))
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.language.say(phrase)
    }

    pub fn goal(&self, laser: Port) -> String {
        self.say(Phrase::MustReach { laser, exit: self.clues.results.exit(laser) })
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
        self.say(Phrase::So(&findings))
    }

    fn tell_groups(&self, step: &Step, needs: &Needs, stranded: Option<Cell>) -> Vec<String> {
        let mirrors = self.clues.mirrors;
        let allowed = match mirrors.checked_sub(needs.total()) {
            None => None,
            Some(0) => Some(Phrase::NoneToSpare(needs)),
            Some(_) => Some(Phrase::OneToSpare(needs)),
        };
        let diagonals = step.after.map(|after| match Diagonals::new(&step.before, &after) {
            Diagonals::OnlyAt(cells) => Phrase::DiagonalsOnlyAt(cells),
            Diagonals::NotAt(cells) => Phrase::NoDiagonalsAt(cells),
        });
        let phrases = [
            Some(Phrase::Needs { needs, mirrors }),
            allowed,
            diagonals,
            stranded.map(Phrase::Stranded),
        ];
        phrases.into_iter().flatten().map(|phrase| self.say(phrase)).collect()
    }

    fn tell_trace(&self, step: &Step, laser: Port, wrong_exits: &[WrongExit]) -> Vec<String> {
        let choice = wrong_exits.first().map(|exit| exit.cell);
        // A trace that ends in a contradiction has removed every candidate at its choice.
        let emptied = |cell| step.before.with(cell, Candidates::NONE);
        let after = step.after.or(choice.map(emptied)).unwrap_or(step.before);
        let sent_back = |mirror: Mirror| {
            let is_told = |cell| {
                wrong_exits
                    .iter()
                    .any(|exit| exit.cell == cell && exit.candidates.contains(Some(mirror)))
            };
            let is_removed =
                |cell| (step.before.get(cell) - after.get(cell)).contains(Some(mirror));
            (mirror, Cell::all().filter(|&cell| is_removed(cell) && !is_told(cell)).collect())
        };
        let mut straights: Vec<(Mirror, CellSet)> =
            [Mirror::Vertical, Mirror::Horizontal].map(sent_back).into();
        straights.retain(|(_, cells)| cells.count() > 0);

        let mut sentences = vec![self.goal(laser)];
        if !straights.is_empty() {
            sentences.push(self.say(Phrase::NotSentBack(&straights)));
        }
        if let Some(cell) = choice {
            sentences.push(self.say(Phrase::WrongExits(wrong_exits)));
            sentences.push(match after.get(cell) {
                Candidates::NONE => self.say(Phrase::NothingFits(cell)),
                left => self.say(Phrase::So(&[(left, CellSet::default().with(cell))])),
            });
        }
        sentences
    }
}

/// Where `path` turns. If it is sent back, the way back is left out.
pub(super) fn course(path: &[Passage]) -> Course {
    let way_in = path.iter().take_while(|passage| !passage.is_reversal());
    let is_turn = |passage: &&Passage| passage.heading_in != passage.heading_out;
    Course {
        turns: way_in.filter(is_turn).map(|passage| passage.cell).collect(),
        sent_back_at: path.iter().find(|passage| passage.is_reversal()).map(|p| p.cell),
    }
}
