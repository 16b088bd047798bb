//! The state of a game: a board, and the moves made on it.

use espejos_core::deal::Recipe;
use espejos_core::reasoner::{Candidates, Clues, Notes};
use espejos_core::rules::{Board, Cell, Port};
use std::time::Duration;

/// New candidates for some cells. A key changes one cell, and a hint or a drag may change many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(pub Vec<(Cell, Candidates)>);

impl Move {
    pub fn between(before: &Notes, after: &Notes) -> Self {
        Self(before.differences(after).iter().map(|cell| (cell, after.get(cell))).collect())
    }

    pub fn applied_to(&self, notes: Notes) -> Notes {
        self.0.iter().fold(notes, |notes, &(cell, candidates)| notes.with(cell, candidates))
    }
}

/// A player who has looked at a board for this long has started on it, even without a move.
const STUDY_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Board,
    pub clues: Clues,
    /// How the board was dealt, unless it came from a file.
    pub recipe: Option<Recipe>,
    /// The moves that stand, each with the notes after it.
    made: Vec<(Move, Notes)>,
    /// The moves that were undone, with the next to redo at the end.
    undone: Vec<Move>,
    pub hints: usize,
    pub time: Duration,
    pub gave_up: bool,
}

impl Game {
    pub fn new(board: Board, recipe: Option<Recipe>) -> Self {
        Self {
            board,
            clues: Clues::of(&board),
            recipe,
            made: Vec::new(),
            undone: Vec::new(),
            hints: 0,
            time: Duration::ZERO,
            gave_up: false,
        }
    }

    /// Adds to the time played, unless the game has ended.
    pub fn spend(&mut self, time: Duration) {
        if !self.has_ended() {
            self.time = self.time.saturating_add(time);
        }
    }

    /// The player's marks. A placed mirror is a cell with that one candidate.
    pub fn notes(&self) -> Notes {
        self.made.last().map_or(Notes::BLANK, |&(_, notes)| notes)
    }

    pub fn made_moves(&self) -> impl Iterator<Item = &Move> {
        self.made.iter().map(|(made, _)| made)
    }

    /// The moves that can be redone, in the order in which they were made.
    pub fn undone_moves(&self) -> impl Iterator<Item = &Move> {
        self.undone.iter().rev()
    }

    /// Makes a move, unless it changes nothing.
    pub fn make(&mut self, next: Move) {
        let notes = next.applied_to(self.notes());
        if notes != self.notes() {
            self.made.push((next, notes));
            self.undone.clear();
        }
    }

    /// Makes `more` a part of the last move, so that one undo takes back both.
    pub fn extend_last_move(&mut self, more: Move) {
        if let Some((last, notes)) = self.made.last_mut() {
            *notes = more.applied_to(*notes);
            last.0.extend(more.0);
        }
    }

    /// Takes back the last move, and gives it.
    pub fn undo(&mut self) -> Option<&Move> {
        self.undone.push(self.made.pop()?.0);
        self.undone.last()
    }

    /// Makes the last undone move again, and gives it.
    pub fn redo(&mut self) -> Option<&Move> {
        let next = self.undone.pop()?;
        let notes = next.applied_to(self.notes());
        self.made.push((next, notes));
        self.made.last().map(|(made, _)| made)
    }

    /// The lasers that do not come out right through `mirrors`, each by the lower of its ports.
    pub fn wrong_lasers(&self, mirrors: &Board) -> Vec<Port> {
        let results = &self.clues.results;
        results.lasers().filter(|&laser| mirrors.fire(laser) != results.exit(laser)).collect()
    }

    /// Whether the right number of marks gives all 32 results. They need not be the hidden mirrors.
    pub fn is_solved(&self) -> bool {
        let marks = self.notes().board();
        marks.cells().count() == self.clues.mirrors && self.wrong_lasers(&marks).is_empty()
    }

    pub fn has_ended(&self) -> bool {
        self.gave_up || self.is_solved()
    }

    /// Whether any move was made, even if it was undone.
    pub fn has_moves(&self) -> bool {
        !(self.made.is_empty() && self.undone.is_empty())
    }

    /// Whether the player has done anything that would be lost with this game.
    pub fn is_under_way(&self) -> bool {
        (self.has_moves() || self.hints > 0 || self.time >= STUDY_TIME) && !self.has_ended()
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        self.board == other.board
    }
}
