use super::attempt::Attempt;
use super::sketch::Effect;
use super::{is_proved_unique, rival};
use crate::deal;
use crate::rules::{Board, Cell, CellSet, Mirror, Results};
use crate::search::plain;
use std::collections::{HashMap, HashSet};

/// Whether `board` has a rival. The witness is fired again.
fn has_rival(board: &Board) -> bool {
    let Some(other) = rival(board) else { return false };
    assert_eq!(other.results(), board.results());
    assert_eq!(other.cells().count(), board.cells().count());
    assert_ne!(other.cells(), board.cells());
    true
}

/// A random board of diagonals, which is far likelier to be unique than one of all types.
fn diagonals(mirrors: usize, seed: u64) -> Board {
    let board = deal::random(mirrors, seed);
    Cell::all().fold(board, |board, cell| match board.get(cell) {
        Some(Mirror::Vertical) => board.with(cell, Some(Mirror::Slash)),
        Some(Mirror::Horizontal) => board.with(cell, Some(Mirror::Backslash)),
        _ => board,
    })
}

#[test]
fn it_agrees_with_firing_every_board_of_up_to_two_mirrors() {
    let sets: HashSet<CellSet> = Cell::all()
        .flat_map(|one| Cell::all().map(move |two| [one, two].into_iter().collect()))
        .collect();
    let mut alike: HashMap<(usize, Results), Vec<Board>> = HashMap::new();
    for board in sets.into_iter().flat_map(plain::boards_on) {
        alike.entry((board.cells().count(), board.results())).or_default().push(board);
    }
    // The search depends on the given board only for its order, so one of each group will do.
    for boards in alike.values() {
        let expected = boards.iter().any(|other| other.cells() != boards[0].cells());
        assert_eq!(has_rival(&boards[0]), expected, "{:?}", boards[0]);
    }
    assert!(!has_rival(&Board::EMPTY));
}

#[test]
fn it_agrees_with_the_plain_search_on_middling_boards() {
    let mut verdicts = [0; 2];
    for seed in 0..60 {
        let mirrors = 3 + seed as usize % 5;
        for board in [diagonals(mirrors + 1, seed), deal::random(mirrors - 1, seed)] {
            let expected = plain::placements(&board).len() > 1;
            assert_eq!(has_rival(&board), expected, "seed {seed}");
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 20), "both verdicts must come up: {verdicts:?}");
}

#[test]
fn large_random_boards_have_rivals() {
    assert!(has_rival(&Board::debug()));
    for seed in 0..130 {
        assert!(has_rival(&deal::random(20 + seed as usize % 13, seed)), "seed {seed}");
    }
}

/// Steers an attempt towards `board`, taking the waiting lasers in an order that `stride` mixes.
/// Gives the finished attempt's sketch as a board, and panics if a bound cuts the way off.
fn retrace(board: &Board, stride: usize) -> Option<Board> {
    let mirrors = board.cells().count();
    let results = board.results();
    let mut attempt = Attempt::new(&results, mirrors);
    for step in 0.. {
        let waiting: Vec<_> = attempt.waiting().collect();
        if waiting.is_empty() {
            break;
        }
        let (laser, tip) = waiting[step * stride % waiting.len()];
        let heading = board.get(tip.cell).map_or(tip.heading, |mirror| mirror.deflect(tip.heading));
        let effect =
            Effect::ALL.into_iter().find(|effect| effect.deflect(tip.heading) == heading).unwrap();
        assert!(attempt.allows(laser, tip, effect), "{board:?}");
        assert!(attempt.decide(tip, effect).is_ok(), "{board:?}");
    }
    // Any cells but the board's own, so that it is a fair answer.
    let decoy = [0, 1].map(|skip| Cell::all().skip(skip).take(mirrors).collect::<CellSet>());
    attempt.sketch().board_other_than(decoy[usize::from(decoy[0] == board.cells())])
}

/// This is the soundness of the search: it branches on every allowed effect, so it reaches every
/// board that no bound cuts off. Dealt boards have little slack, which leaves no room for error.
#[test]
fn no_bound_cuts_off_a_real_board() {
    let size = |seed| 1 + seed as usize % 32;
    let random = (0..1500).map(|seed| deal::random(size(seed), seed));
    let bent = (0..1500).map(|seed| diagonals(size(seed), seed));
    let tight = (1..=18).map(|mirrors| deal::unique(mirrors, 1));
    for board in random.chain(bent).chain(tight) {
        for stride in [0, 1, 7] {
            let found = retrace(&board, stride).unwrap();
            assert_eq!(found.results(), board.results());
            assert_eq!(found.cells().count(), board.cells().count());
        }
    }
}

#[test]
fn a_search_that_runs_out_of_steps_proves_nothing() {
    let board = deal::unique(8, 0);
    assert!(is_proved_unique(&board, u64::MAX));
    assert!(!is_proved_unique(&board, 10));
}
