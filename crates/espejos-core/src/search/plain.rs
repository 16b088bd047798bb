//! Slow and obvious ways to the same answers, for the tests. They share no code with the searches.

use crate::rules::{Board, Cell, CellSet, Mirror, Port, Results};
use grid_core::Direction;
use std::collections::HashSet;

/// Every board with a mirror on exactly `cells`.
pub fn boards_on(cells: CellSet) -> Vec<Board> {
    cells.iter().fold(vec![Board::EMPTY], |boards, cell| {
        let with_each_type =
            |board: &Board| Mirror::ALL.map(|mirror| board.with(cell, Some(mirror)));
        boards.iter().flat_map(with_each_type).collect()
    })
}

/// Whether some types for `cells` give `results`.
pub fn fits(cells: CellSet, results: &Results) -> bool {
    let mut guess = [EMPTY; Cell::COUNT];
    for cell in cells.iter() {
        guess[cell.index()] = ANYTHING & !EMPTY;
    }
    let mut found = false;
    Search::new(results, guess, |_: &Guess| found = true).fire(0, Budget::default());
    found
}

/// Every set of as many cells as `board` has mirrors on which some types give its results.
pub fn placements(board: &Board) -> HashSet<CellSet> {
    let mirrors = board.cells().count();
    let mut placements = HashSet::new();
    let found = |guess: &Guess| {
        let sure = Cell::all().filter(|cell| guess[cell.index()] & EMPTY == 0).collect();
        let spare: Vec<Cell> = Cell::all().filter(|cell| guess[cell.index()] > EMPTY).collect();
        pad(sure, &spare, mirrors, &mut placements);
    };
    let results = board.results();
    Search::new(&results, [ANYTHING; Cell::COUNT], found).fire(0, Budget::new(&results, mirrors));
    placements
}

/// Adds to `found` every way to bring `cells` up to `count` with some of `spare`.
fn pad(cells: CellSet, spare: &[Cell], count: usize, found: &mut HashSet<CellSet>) {
    if cells.count() == count {
        found.insert(cells);
        return;
    }
    for (index, &cell) in spare.iter().enumerate() {
        pad(cells.with(cell), &spare[index + 1..], count, found);
    }
}

/// For each cell, the contents that it may hold: a bit for each of [`Mirror::ALL`], then [`EMPTY`].
type Guess = [u8; Cell::COUNT];
const EMPTY: u8 = 0b1_0000;
const ANYTHING: u8 = 0b1_1111;

/// The contents that send a ray on towards `way_out`.
fn contents_sending(heading: Direction, way_out: Direction) -> u8 {
    let mirrors = Mirror::ALL.into_iter().filter(|mirror| mirror.deflect(heading) == way_out);
    mirrors.fold(if way_out == heading { EMPTY } else { 0 }, |all, mirror| all | 1 << mirror as u8)
}

/// The mirrors left to place, and the rows and columns that still lack one, as sets of bits.
#[derive(Clone, Copy, Default)]
struct Budget {
    mirrors: u32,
    rows: u8,
    columns: u8,
}

impl Budget {
    /// A line needs a mirror if its laser does not come out straight across.
    fn new(results: &Results, mirrors: usize) -> Self {
        let mut budget = Self { mirrors: mirrors as u32, rows: 0, columns: 0 };
        for laser in Port::all().filter(|&laser| results.exit(laser) != Board::EMPTY.fire(laser)) {
            let (cell, heading) = laser.entry();
            if heading.is_horizontal() {
                budget.rows |= 1 << cell.position().y;
            } else {
                budget.columns |= 1 << cell.position().x;
            }
        }
        budget
    }

    /// What is left after a mirror on `cell`, if it is still enough.
    fn spend(self, cell: Cell) -> Option<Self> {
        let mirrors = self.mirrors.checked_sub(1)?;
        let rows = self.rows & !(1 << cell.position().y);
        let columns = self.columns & !(1 << cell.position().x);
        (rows.count_ones().max(columns.count_ones()) <= mirrors).then_some(Self {
            mirrors,
            rows,
            columns,
        })
    }
}

/// Fires one laser after another, and tries every way out of every cell. It turns back only at a
/// wrong exit or when the [`Budget`] runs out.
struct Search<'a, F> {
    results: &'a Results,
    lasers: Vec<Port>,
    guess: Guess,
    found: F,
}

impl<'a, F: FnMut(&Guess)> Search<'a, F> {
    fn new(results: &'a Results, guess: Guess, found: F) -> Self {
        // Rays that return can go almost anywhere, so they wait until the rest have settled.
        let mut lasers: Vec<Port> =
            Port::all().filter(|&laser| laser <= results.exit(laser)).collect();
        lasers.sort_by_key(|&laser| results.exit(laser) == laser);
        Self { results, lasers, guess, found }
    }

    fn fire(&mut self, turn: usize, budget: Budget) {
        match self.lasers.get(turn) {
            Some(laser) => self.follow(turn, laser.entry(), budget),
            None => (self.found)(&self.guess),
        }
    }

    fn follow(&mut self, turn: usize, (cell, heading): (Cell, Direction), budget: Budget) {
        let before = self.guess[cell.index()];
        for way_out in Direction::ALL {
            let after = before & contents_sending(heading, way_out);
            let is_new_mirror = before & !after & EMPTY != 0;
            let left = if is_new_mirror { budget.spend(cell) } else { Some(budget) };
            let Some(left) = left.filter(|_| after != 0) else { continue };
            self.guess[cell.index()] = after;
            if let Some(next) = cell.neighbour(way_out) {
                self.follow(turn, (next, way_out), left);
            } else if Port::ahead_of(cell, way_out) == self.results.exit(self.lasers[turn]) {
                self.fire(turn + 1, left);
            }
        }
        self.guess[cell.index()] = before;
    }
}
