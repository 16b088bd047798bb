//! The lesson: a small board for each rule, on which the player makes the move and is told why it
//! is right or wrong.

mod draw;
mod exercise;
mod script;
#[cfg(test)]
mod tests;

use crate::narration::{Narrator, Rule};
use crate::{game::Game, hint::Hint, marks, picture::Picture, words::counted};
use espejos_core::reasoner::{self, Candidates, Notes};
use espejos_core::rules::{Cell, CellSet};
use espejos_core::screen::{grid, Input};
use espejos_core::Language;
use exercise::{is_on_small_board, Exercise, EXERCISES};
use script::Script;
use std::ops::ControlFlow;

pub(super) struct Lesson {
    language: Language,
    /// The index of the exercise.
    index: usize,
    /// Whether the page that follows the last exercise is shown.
    is_on_last_page: bool,
    /// The exercise's board. It has no moves.
    game: Game,
    /// What is known. A wrong mark never gets here.
    notes: Notes,
    cursor: Cell,
    verdict: Option<Verdict>,
    hint: Option<Hint>,
}

/// What the lesson says to a move that does not finish the exercise.
enum Verdict {
    Right(String),
    /// The picture has the wrong mark, and what shows that it is wrong.
    Wrong(String, Box<Picture>),
}

impl Lesson {
    pub fn new(language: Language) -> Self {
        Self::at(0, language)
    }

    fn at(index: usize, language: Language) -> Self {
        Self {
            language,
            index,
            is_on_last_page: false,
            game: EXERCISES[index].game(),
            notes: EXERCISES[index].start(),
            cursor: Cell::new(1, 1).expect("the board has a first cell"),
            verdict: None,
            hint: None,
        }
    }

    fn exercise(&self) -> &'static Exercise {
        &EXERCISES[self.index]
    }

    fn script(&self) -> Script {
        Script::of_exercise(self.index, self.language)
    }

    const fn narrator(&self) -> Narrator {
        Narrator::on_board(self.game.clues, self.language)
    }

    fn is_done(&self) -> bool {
        self.exercise().is_done(&self.game, &self.notes)
    }

    /// Acts on `input`, and breaks if the player leaves the lesson by it.
    pub fn apply(&mut self, input: Input) -> ControlFlow<()> {
        let is_done = self.is_on_last_page || self.is_done();
        match (&mut self.hint, input) {
            (Some(hint), Input::Character(b'<')) => hint.turn_back(),
            (Some(hint), Input::Character(b'>')) => hint.turn_forward(),
            (Some(_), Input::Escape) => self.hint = None,
            (None, Input::Escape) => return ControlFlow::Break(()),
            (None, Input::Character(b'<') | Input::BackTab) => self.go_back(),
            (None, Input::Character(b'>')) => return self.go_on(),
            (_, Input::Enter) if is_done => return self.go_on(),
            _ if is_done => {}
            _ => self.play(input),
        }
        ControlFlow::Continue(())
    }

    fn go_back(&mut self) {
        let index = if self.is_on_last_page { self.index } else { self.index.saturating_sub(1) };
        *self = Self::at(index, self.language);
    }

    fn go_on(&mut self) -> ControlFlow<()> {
        if self.is_on_last_page {
            return ControlFlow::Break(());
        }
        if self.index + 1 < EXERCISES.len() {
            *self = Self::at(self.index + 1, self.language);
        } else {
            self.is_on_last_page = true;
        }
        ControlFlow::Continue(())
    }

    fn play(&mut self, input: Input) {
        let on_board = |cell: Option<Cell>| cell.filter(|&cell| is_on_small_board(cell));
        match input {
            Input::Arrow(direction) => {
                self.cursor = on_board(self.cursor.neighbour(direction)).unwrap_or(self.cursor);
            }
            Input::LeftClick(at) | Input::RightClick(at) => {
                if let Some(cell) = on_board(grid::cell_at(at)) {
                    self.cursor = cell;
                    self.edit(input);
                }
            }
            Input::Character(b'?') => self.advance_hint(),
            Input::Character(b'u') => self.verdict = None,
            _ => self.edit(input),
        }
    }

    fn advance_hint(&mut self) {
        self.verdict = None;
        if self.hint.is_none() {
            let step = (self.exercise().step(&self.game, &self.notes))
                .or_else(|| reasoner::easiest_step(&self.game.clues, &self.notes));
            self.hint = step.and_then(|step| Hint::of_step(&step, &self.narrator()));
        } else if let Some(hint) = self.hint.take_if(|hint| !hint.read_on()) {
            self.notes = hint.conclusion.applied_to(self.notes);
        }
    }

    fn edit(&mut self, input: Input) {
        // Space and a click go on from a wrong mirror to the next. Other keys take its place.
        let old = match (&self.verdict, input) {
            (Some(Verdict::Wrong(_, shown)), Input::Character(b' ') | Input::LeftClick(_))
                if shown.cells.contains(self.cursor) =>
            {
                &shown.notes
            }
            _ => &self.notes,
        };
        if let Some(mark) = marks::edited(old.get(self.cursor), input) {
            self.hint = None;
            self.verdict = self.judge(self.cursor, mark);
        }
    }

    /// Keeps `mark` if it is true, and says why it is or is not.
    fn judge(&mut self, cell: Cell, mark: Candidates) -> Option<Verdict> {
        let given = self.exercise().start().get(cell);
        if mark.contains(self.game.board.get(cell)) {
            let (old, new) = (self.notes.get(cell), mark & given);
            self.notes.set(cell, new);
            return match new.mirror() {
                _ if new.count() >= old.count() => None,
                Some(_) => Some(Verdict::Right(self.script().right_so_far)),
                None => Some(Verdict::Right(String::from(self.language.pick(
                    "That note is true, and it stays. The task above is still to do.",
                    "Esa nota es cierta, y se queda. Aún falta lo que se pide arriba.",
                )))),
            };
        }
        let (reason, mut picture) = if mark.overlaps(given) {
            self.refute(cell, mark & given)
        } else {
            let known = self.narrator().finding(given, CellSet::default().with(cell));
            let listed = self.language.pick(
                format!("The grid showed that {known}. The arrows move the frame to another cell."),
                format!("El tablero ya mostraba que {known}. Las flechas llevan el marco a otra casilla."),
            );
            (listed, self.plain_picture(self.notes.with(cell, mark)))
        };
        picture.cells = picture.cells.with(cell);
        let text = format!("{} {reason}", self.language.pick("Not that.", "Eso no."));
        Some(Verdict::Wrong(text, Box::new(picture)))
    }

    /// Why `cell` cannot hold what `mark` leaves in it, with the picture that shows it.
    fn refute(&self, cell: Cell, mark: Candidates) -> (String, Picture) {
        let (clues, marked) = (&self.game.clues, self.notes.with(cell, mark));
        let is_right_cell = self.game.board.get(cell).is_some();
        if self.exercise().rule == Rule::Groups
            && is_right_cell
            && mark.overlaps(Candidates::DIAGONALS)
        {
            let reason = self.language.pick(
                "The cell is right, but the slant is wrong. It still has the same number on all \
                four sides, so this diagonal has not split its group. Try the other one.",
                "La casilla es correcta, pero la inclinación no. Sigue con el mismo número en sus \
                cuatro lados, así que esta diagonal no ha partido su grupo. Prueba la otra.",
            );
            let slanted = self.notes.with(cell, mark & Candidates::DIAGONALS);
            return (reason.into(), Picture { groups: Some(slanted), ..Picture::of(slanted) });
        }
        let mut lasers = Vec::from_iter(self.exercise().lasers().filter_map(|laser| {
            Some((laser, clues.results.exit(laser), reasoner::ways(clues, &marked, laser)?))
        }));
        lasers.sort_by_key(|(.., ways)| ways.len());
        let following = |laser, notes| Picture::following(laser, clues, notes).tried_on(&marked);
        for &(laser, exit, ref ways) in &lasers {
            if ways.iter().all(|way| way.exit != exit) {
                let (way, narrator) = (ways[0], self.narrator());
                let reason =
                    narrator.outcome(laser, way.exit) + &self.other_dead_ends(ways.len() - 1);
                return (reason, following(laser, way.notes).pointing_at([way.exit]));
            }
        }
        // The laser still has a route, and the script says what is wrong with that.
        let route = lasers.iter().find_map(|(laser, exit, ways)| {
            Some(following(*laser, ways.iter().find(|way| way.exit == *exit)?.notes))
        });
        (self.script().wrong, route.unwrap_or_else(|| self.plain_picture(marked)))
    }

    fn other_dead_ends(&self, count: usize) -> String {
        let ways = counted(count, "other way is left, and ends", "other ways are left, and end");
        let spanish = match count {
            0 => return String::new(),
            1 => " Con esa marca le queda otro camino, y también falla.".into(),
            _ => format!(" Con esa marca le quedan otros {count} caminos, y también fallan."),
        };
        self.language.pick(format!(" With that mark, {ways} at a wrong port too."), spanish)
    }

    /// `notes`, with the groups or the laser that the exercise is about.
    fn plain_picture(&self, notes: Notes) -> Picture {
        match (self.exercise().rule, self.exercise().lasers().next()) {
            (Rule::Groups, _) => Picture { groups: Some(self.notes), ..Picture::of(notes) },
            (_, Some(laser)) => Picture::following(laser, &self.game.clues, notes),
            (_, None) => Picture::of(notes),
        }
    }
}
