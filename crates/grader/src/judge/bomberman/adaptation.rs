//! Changes a board so that it avoids the faults that a program is already known to have.

use super::exam::Exam;
use super::fire::{cells_needed, dependencies, USUAL_SIDES};
use super::puzzle::Puzzle;
use super::rules::{BOARD_SIZE, CELLS, EDGE};
use crate::judge::fault::Dependency;
use crate::judge::verdicts::Verdicts;
use bomberman::Cell;

pub struct Adaptation {
    /// The width of a border of walls round each board, for a program that goes wrong at the edge.
    /// A wall stops an arm just as the edge did, so the board asks the same question.
    border: u16,
    /// The side to which a board is filled out before it gets its border.
    pub least_side: u16,
    unsupported_cells: Vec<Cell>,
}

impl Adaptation {
    /// With `hides_edge`, boards get their border if the program needs it.
    pub fn new(exam: &Exam, verdicts: &Verdicts, hides_edge: bool) -> Self {
        let border = (hides_edge && verdicts.on(EDGE).is_wrong()).into();
        let has_one_size = exam.has_one_size || verdicts.on(BOARD_SIZE).is_wrong();
        let least_side = if has_one_size { USUAL_SIDES[1] - 2 * border } else { 0 };
        Self { border, least_side, unsupported_cells: exam.unsupported_cells.clone() }
    }

    /// `puzzle` as the program is given it, and the rules that its blast then depends on.
    pub fn apply(&self, puzzle: &Puzzle) -> (Puzzle, Vec<Dependency>) {
        let puzzle = puzzle.padded(self.least_side);
        let puzzle = puzzle.placed(puzzle.side() + 2 * self.border, self.border, Cell::Wall);
        let mut dependencies = dependencies(&puzzle);
        if cells_needed(&puzzle).into_iter().any(|cell| self.is_unsupported(cell)) {
            dependencies.insert(0, (CELLS, None));
        }
        (puzzle, dependencies)
    }

    /// `puzzle` with its unsupported cells emptied, but for the bomb to light.
    pub fn without_unsupported_cells(&self, puzzle: &Puzzle) -> Puzzle {
        let others = puzzle.cells().filter(|&(at, _)| at != puzzle.start);
        let unsupported = others.filter(|&(_, cell)| self.is_unsupported(cell));
        unsupported.fold(puzzle.clone(), |puzzle, (at, _)| puzzle.with(at, Cell::Empty))
    }

    /// A bomb is unsupported whatever its range, if one of its kind is.
    fn is_unsupported(&self, cell: Cell) -> bool {
        self.unsupported_cells.iter().any(|&other| match (cell, other) {
            (Cell::Bomb(_), Cell::Bomb(_)) | (Cell::PiercingBomb(_), Cell::PiercingBomb(_)) => true,
            _ => cell == other,
        })
    }
}
