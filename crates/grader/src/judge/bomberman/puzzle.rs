//! A valid board, with the bomb to light.

use bomberman::{Board, Cell, Dialect};
use grid_core::{Direction, Grid, Position, Size};

/// The cell that `word` spells. It is for the grader's own boards, and panics on a typo.
pub fn spelled(word: &str) -> Cell {
    let board = Board::read(word.as_bytes(), Dialect::Lenient).expect("the word is a cell");
    board.cell(Position::new(0, 0)).expect("a board has a first cell")
}

/// A square board that has a bomb at `start`.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub cells: Grid<Cell>,
    pub start: Position,
}

impl Puzzle {
    /// The puzzle that `scene` draws, with `/` between rows and `*` before the bomb to light.
    /// Empty cells fill it out to a square.
    pub fn drawn(scene: &str) -> Self {
        let rows: Vec<Vec<&str>> = scene.split('/').map(|row| row.split(' ').collect()).collect();
        let side = rows.iter().map(Vec::len).fold(rows.len(), usize::max) as u16;
        let mut cells = Grid::filled(Size::new(side, side), Cell::Empty);
        let mut start = None;
        for (y, row) in (0..).zip(rows) {
            for (x, word) in (0..).zip(row) {
                cells.set(Position::new(x, y), spelled(word.trim_start_matches('*')));
                if word.starts_with('*') {
                    start = Some(Position::new(x, y));
                }
            }
        }
        Self { cells, start: start.expect("a scene has a bomb to light") }
    }

    /// An empty board with a `B1` in the middle.
    pub fn lone_bomb(side: u16) -> Self {
        Self::drawn("*B1").placed(side, side / 2, Cell::Empty)
    }

    pub fn side(&self) -> u16 {
        self.cells.size().width
    }

    /// Every cell, with its position.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> + '_ {
        self.cells.size().positions().zip(self.cells.cells().iter().copied())
    }

    pub fn with(&self, at: Position, cell: Cell) -> Self {
        let mut changed = self.clone();
        changed.cells.set(at, cell);
        changed
    }

    /// This puzzle on a larger board full of `filler`, `margin` cells from its top and its left.
    pub fn placed(&self, side: u16, margin: u16, filler: Cell) -> Self {
        let moved = |at: Position| Position::new(at.x + margin, at.y + margin);
        let mut cells = Grid::filled(Size::new(side, side), filler);
        self.cells().for_each(|(at, cell)| cells.set(moved(at), cell));
        Self { cells, start: moved(self.start) }
    }

    /// This puzzle with empty cells to its right and below it, if it is smaller than `side`.
    pub fn padded(&self, side: u16) -> Self {
        self.placed(side.max(self.side()), 0, Cell::Empty)
    }

    /// The same puzzle, with its rows for columns.
    pub fn transposed(&self) -> Self {
        use Direction::{Down, Left, Right, Up};
        self.mapped(|at| Position::new(at.y, at.x), [Down, Left, Up, Right])
    }

    /// The same puzzle, a quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        use Direction::{Down, Left, Right, Up};
        self.mapped(|at| Position::new(at.y, self.side() - 1 - at.x), [Up, Left, Down, Right])
    }

    /// The same puzzle, with `S` bombs for `B` bombs and the other way round.
    pub fn with_other_bombs(&self) -> Self {
        self.with_each(|cell| match cell {
            Cell::Bomb(range) => Cell::PiercingBomb(range),
            Cell::PiercingBomb(range) => Cell::Bomb(range),
            other => other,
        })
    }

    pub fn with_each(&self, change: impl Fn(Cell) -> Cell) -> Self {
        let mut changed = self.clone();
        self.cells().for_each(|(at, cell)| changed.cells.set(at, change(cell)));
        changed
    }

    /// `headings` tells what becomes of each of [`Direction::ALL`].
    fn mapped(&self, moved: impl Fn(Position) -> Position, headings: [Direction; 4]) -> Self {
        let turned = self.with_each(|cell| match cell {
            Cell::Deflector(heading) => Cell::Deflector(headings[heading as usize]),
            other => other,
        });
        let mut cells = self.cells.clone();
        turned.cells().for_each(|(at, cell)| cells.set(moved(at), cell));
        Self { cells, start: moved(self.start) }
    }

    /// The board as a file has it, without a final newline.
    pub fn text(&self) -> String {
        let spell = |row: &[Cell]| row.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        self.cells.rows().map(spell).collect::<Vec<_>>().join("\n")
    }

    /// The final board, as the reference `bomberman` writes it.
    pub fn answer(&self) -> Vec<u8> {
        let mut board =
            Board::read(self.text().as_bytes(), Dialect::Assignment).expect("a puzzle is valid");
        board.detonate(self.start).expect("a puzzle has a bomb at its start");
        let mut answer = Vec::new();
        board.write(&mut answer).expect("writing to memory cannot fail");
        answer
    }
}
