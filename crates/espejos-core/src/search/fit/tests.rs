use super::fitting_board;
use crate::deal;
use crate::rules::{Board, Cell, CellSet, Mirror, Port};
use crate::search::plain;

/// Whether `fitting_board` accepts `marks` for `board`. Its witness is fired again.
fn accepts(marks: CellSet, board: &Board) -> bool {
    let Some(witness) = fitting_board(marks, &board.results()) else { return false };
    assert_eq!((witness.cells(), witness.results()), (marks, board.results()));
    true
}

/// Every way to move one of `cells` to a free cell.
fn near_misses(cells: CellSet) -> impl Iterator<Item = CellSet> {
    cells.iter().flat_map(move |from| {
        Cell::all()
            .filter(move |&to| !cells.contains(to))
            .map(move |to| cells.without(from).with(to))
    })
}

#[test]
fn the_true_cells_fit_at_every_size() {
    for seed in 0..2000 {
        let board = deal::random(1 + seed as usize % 32, seed);
        assert!(accepts(board.cells(), &board), "seed {seed}");
    }
}

#[test]
fn no_marks_fit_only_the_empty_board() {
    assert!(accepts(CellSet::default(), &Board::EMPTY));
    assert!(!accepts(CellSet::default(), &Board::debug()));
}

#[test]
fn a_mark_that_no_ray_reaches_still_gets_a_mirror() {
    let walls = [
        (3, 4, Mirror::Horizontal),
        (5, 4, Mirror::Horizontal),
        (4, 3, Mirror::Vertical),
        (4, 5, Mirror::Vertical),
    ];
    let board = walls.into_iter().fold(Board::EMPTY, |board, (row, column, mirror)| {
        board.with(Cell::new(row, column).unwrap(), Some(mirror))
    });
    assert!(accepts(board.cells().with(Cell::new(4, 4).unwrap()), &board));
}

#[test]
fn it_agrees_with_trying_every_type_on_a_few_marks() {
    for seed in 0..16 {
        let board = deal::random(1 + seed as usize % 4, seed);
        let results = board.results();
        for marks in near_misses(board.cells()) {
            let gives_results =
                |other: &Board| Port::all().all(|laser| other.fire(laser) == results.exit(laser));
            let expected = plain::boards_on(marks).iter().any(gives_results);
            assert_eq!(accepts(marks, &board), expected, "seed {seed}, {marks:?}");
        }
    }
}

#[test]
fn it_agrees_with_the_plain_search_on_middling_boards() {
    let mut verdicts = [0; 2];
    for seed in 0..60 {
        let board = deal::random(8 + seed as usize % 11, seed);
        for marks in near_misses(board.cells()).step_by(23) {
            let expected = plain::fits(marks, &board.results());
            assert_eq!(accepts(marks, &board), expected, "seed {seed}, {marks:?}");
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "both verdicts must come up: {verdicts:?}");
}

#[test]
fn the_debug_board_has_63_placements() {
    let board = Board::debug();
    let placements = plain::placements(&board);
    assert_eq!(placements.len(), 63);
    for &placement in &placements {
        assert!(accepts(placement, &board));
        for marks in near_misses(placement) {
            assert_eq!(accepts(marks, &board), placements.contains(&marks), "{marks:?}");
        }
    }
}

#[test]
fn solid_blocks_of_marks_fit_whatever_they_hide() {
    for seed in 0..200 {
        let block: CellSet = Cell::all().skip(8 * (seed as usize % 5)).take(32).collect();
        let source = deal::random(32, seed);
        let types = source.cells().iter().map(|cell| source.get(cell));
        let board = block
            .iter()
            .zip(types)
            .fold(Board::EMPTY, |board, (cell, mirror)| board.with(cell, mirror));
        assert!(accepts(block, &board), "seed {seed}");
        // Whichever the verdict, it must come, and with a sound witness.
        accepts(block, &source);
    }
}
