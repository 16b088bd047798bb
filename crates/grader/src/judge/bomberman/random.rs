//! Random boards, and simpler boards to try when one fails.

use super::puzzle::{spelled, Puzzle};
use bomberman::Cell;
use grid_core::{Grid, Position, Size};

/// A cell is one of these words, so a repeated word is that much more likely.
const CELLS: &str = "_ _ _ _ _ _ _ _ _ _ R R W F1 F2 F3 F3 B1 B2 B3 B5 B7 S1 S2 S4 DL DR DU DD";
const FIRST_BOMBS: [&str; 5] = ["B2", "B4", "B9", "S4", "S9"];

/// An endless series of puzzles, which is the same for every program.
pub fn puzzles() -> impl Iterator<Item = Puzzle> {
    let palette: Vec<Cell> = CELLS.split(' ').map(spelled).collect();
    let mut dice = fastrand::Rng::with_seed(0);
    std::iter::repeat_with(move || {
        let side = dice.u16(3..=11);
        let mut cells = Grid::filled(Size::new(side, side), Cell::Empty);
        for at in cells.size().positions() {
            cells.set(at, palette[dice.usize(..palette.len())]);
        }
        let start = Position::new(dice.u16(..side), dice.u16(..side));
        cells.set(start, spelled(FIRST_BOMBS[dice.usize(..FIRST_BOMBS.len())]));
        Puzzle { cells, start }
    })
}

/// The puzzles that are one step simpler, the largest change first: a cell emptied, the first bomb
/// skipped, a row and a column cut out, a number lowered.
pub fn simplifications(puzzle: &Puzzle) -> Vec<Puzzle> {
    let others = || puzzle.cells().filter(|&(at, cell)| at != puzzle.start && cell != Cell::Empty);
    let emptied = others().map(|(at, _)| puzzle.with(at, Cell::Empty));
    let skipped = others()
        .filter(|(_, cell)| cell.is_bomb())
        .map(|(start, _)| Puzzle { start, ..puzzle.with(puzzle.start, Cell::Empty) });
    let cut = puzzle.cells().filter_map(|(at, _)| without_lines_through(puzzle, at));
    let lowered = puzzle.cells().filter_map(|(at, cell)| Some(puzzle.with(at, weakened(cell)?)));
    emptied.chain(skipped).chain(cut).chain(lowered).collect()
}

/// `cell` with one life or one unit of range less, if it has more than one.
fn weakened(cell: Cell) -> Option<Cell> {
    match cell {
        Cell::Enemy(lives @ 2..) => Some(Cell::Enemy(lives - 1)),
        Cell::Bomb(range @ 2..) => Some(Cell::Bomb(range - 1)),
        Cell::PiercingBomb(range @ 2..) => Some(Cell::PiercingBomb(range - 1)),
        _ => None,
    }
}

fn without_lines_through(puzzle: &Puzzle, cut: Position) -> Option<Puzzle> {
    let Position { x, y } = puzzle.start;
    if puzzle.side() == 2 || cut.x == x || cut.y == y {
        return None;
    }
    let kept = puzzle.cells().filter(|(at, _)| at.x != cut.x && at.y != cut.y);
    let side = puzzle.side() - 1;
    Some(Puzzle {
        cells: Grid::from_cells(Size::new(side, side), kept.map(|(_, cell)| cell).collect())?,
        start: Position::new(x - u16::from(cut.x < x), y - u16::from(cut.y < y)),
    })
}
