//! Changes a board so that it avoids the faults that a program is already known to have.

use super::exam::Exam;
use super::fire::{cells_needed, dependencies, USUAL_SIDES};
use super::puzzle::Puzzle;
use super::rules::{BOARD_SIZE, CELLS, COORDINATES, EDGE};
use crate::judge::scope::{Role, Scope};
use crate::judge::verdicts::Verdicts;
use bomberman::Cell;

#[derive(Clone)]
pub struct Adaptation {
    /// The width of a border of walls round each board, for a program that goes wrong at the edge.
    /// A wall stops an arm just as the edge did, so the board asks the same question.
    border: u16,
    /// The side to which a board is filled out before it gets its border.
    pub least_side: u16,
    unsupported_cells: Vec<Cell>,
    exchanges_coordinates: bool,
}

impl Adaptation {
    /// An overall case gets no border, since it is there to show what the edge costs too.
    pub fn new(exam: &Exam, verdicts: &Verdicts, is_overall: bool) -> Self {
        let border = (!is_overall && verdicts.on(EDGE).is_wrong()).into();
        let has_one_size = exam.has_one_size || verdicts.on(BOARD_SIZE).is_wrong();
        let least_side = if has_one_size { USUAL_SIDES[1] - 2 * border } else { 0 };
        let unsupported_cells = exam.unsupported_cells.clone();
        let exchanges_coordinates = exam.worked_around.contains(&COORDINATES);
        Self { border, least_side, unsupported_cells, exchanges_coordinates }
    }

    /// `puzzle` as the program is given it, and the rules that its blast then depends on.
    pub fn apply(&self, puzzle: &Puzzle, role: Role) -> (Puzzle, Scope) {
        let puzzle = puzzle.padded(self.least_side);
        let puzzle = puzzle.placed(puzzle.side() + 2 * self.border, self.border, Cell::Wall);
        let mut dependencies = dependencies(&puzzle);
        if puzzle.start.x != puzzle.start.y && !self.exchanges_coordinates {
            dependencies.push((COORDINATES, None));
        }
        if cells_needed(&puzzle).into_iter().any(|cell| self.is_unsupported(cell)) {
            dependencies.insert(0, (CELLS, None));
        }
        (puzzle, Scope { role, dependencies })
    }

    /// A bomb is unsupported whatever its range, if one of its kind is.
    fn is_unsupported(&self, cell: Cell) -> bool {
        self.unsupported_cells.iter().any(|&other| match (cell, other) {
            (Cell::Bomb(_), Cell::Bomb(_)) | (Cell::PiercingBomb(_), Cell::PiercingBomb(_)) => true,
            _ => cell == other,
        })
    }
}
