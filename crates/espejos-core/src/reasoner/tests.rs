use super::direct::{self, DirectRule};
use super::{easiest_step, solve, suppose, Candidates, Clues, Level, Notes, Reason, Step};
use crate::deal;
use crate::deal::dice::seeded_dice;
use crate::rules::{Board, Cell, Mirror, Port, Results};
use crate::search::{plain, rival};
use grid_core::Dice;

fn allows(notes: &Notes, board: &Board) -> bool {
    Cell::all().all(|cell| notes.get(cell).contains(board.get(cell)))
}

fn assert_sound(step: &Step, board: &Board) {
    assert!(step.after.is_some_and(|after| allows(&after, board)), "{step:?}\n{board}");
}

/// Random boards of up to 12 mirrors. Half have diagonals only, which the rules get further with.
fn random_boards(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let board = deal::random(1 + seed as usize / 2 % 12, seed);
        Cell::all().filter(|_| seed % 2 == 0).fold(board, |board, cell| match board.get(cell) {
            Some(Mirror::Vertical) => board.with(cell, Some(Mirror::Slash)),
            Some(Mirror::Horizontal) => board.with(cell, Some(Mirror::Backslash)),
            _ => board,
        })
    })
}

/// Notes that know a random part of the truth about `board`, as a player's might.
fn partial_notes(board: &Board, dice: &mut Dice) -> Notes {
    let known_of_ten = dice.below(10);
    Cell::all().fold(Notes::BLANK, |notes, cell| {
        let truth = Candidates::only(board.get(cell));
        let others =
            if dice.below(10) < known_of_ten { 0 } else { dice.below(32) | dice.below(32) };
        notes.with(cell, truth | Candidates(others as u8))
    })
}

#[test]
fn no_step_of_a_solution_removes_the_truth_and_a_solved_board_has_no_rival() {
    let unique = (0..200).map(|seed| deal::unique(3 + seed as usize % 8, seed));
    let mut solved = 0;
    for board in random_boards(1000).chain(unique) {
        let solution = solve(&Clues::of(&board));
        let mut notes = Notes::BLANK;
        for step in &solution.steps {
            assert_eq!(step.before, notes);
            assert_sound(step, &board);
            notes = step.after.unwrap();
        }
        assert_eq!(solution.notes, notes);
        assert_eq!(solution.level.is_some(), notes.is_solved(), "\n{board}");
        if notes.is_solved() {
            assert_eq!(rival(&board), None, "\n{board}");
            solved += 1;
        }
    }
    assert!(solved > 400, "{solved}");
}

#[test]
fn no_rule_removes_the_truth_from_any_true_notes() {
    let mut dice = seeded_dice(0, [0, 0]);
    let crowded = (0..500).map(|seed| deal::random(13 + seed as usize % 20, seed));
    for board in random_boards(4000).chain(crowded) {
        let (clues, notes) = (Clues::of(&board), partial_notes(&board, &mut dice));
        let rules = DirectRule::easy().chain(DirectRule::routes());
        for step in rules.filter_map(|rule| rule.step(&clues, &notes)) {
            assert_sound(&step, &board);
        }
        let cell = Cell::all().nth(dice.below(Cell::COUNT)).unwrap();
        assert_eq!(suppose::step(&clues, &notes, (cell, board.get(cell)), usize::MAX), None);
    }
}

#[test]
fn the_notes_allow_every_placement_that_the_plain_search_finds() {
    for board in random_boards(240).filter(|board| board.cells().count() <= 5) {
        let notes = solve(&Clues::of(&board)).notes;
        for placement in plain::placements(&board) {
            assert_eq!(notes.sure_mirrors().bits() & !placement.bits(), 0, "\n{board}");
            assert_eq!(placement.bits() & !notes.possible_mirrors().bits(), 0, "\n{board}");
        }
    }
}

/// The crate's page relies on this when it defines a level without an order for the rules.
#[test]
fn the_direct_rules_end_in_the_same_notes_in_any_order() {
    let mut dice = seeded_dice(1, [0, 0]);
    for board in random_boards(400) {
        let clues = Clues::of(&board);
        let mut notes = Notes::BLANK;
        loop {
            let mut rules: Vec<_> = DirectRule::easy().chain(DirectRule::routes()).collect();
            let mut shuffled =
                (1..=rules.len()).rev().map(|left| rules.swap_remove(dice.below(left)));
            let Some(step) = shuffled.find_map(|rule| rule.step(&clues, &notes)) else { break };
            notes = step.after.unwrap();
        }
        assert_eq!(Some(notes), direct::exhaust_normal(&clues, Notes::BLANK), "\n{board}");
    }
}

#[test]
fn the_easiest_steps_finish_a_board_of_any_level_from_any_true_notes() {
    let mut dice = seeded_dice(2, [0, 0]);
    for (level, mirrors) in [(Level::Easy, 8), (Level::Normal, 12), (Level::Hard, 12)] {
        for seed in 0..4 {
            let board = deal::by_level(level, mirrors, seed);
            let lone_mark = |cell| Notes::BLANK.with(cell, Candidates::only(board.get(cell)));
            let lone_mark = board.cells().iter().map(lone_mark).nth(seed as usize).unwrap();
            for mut notes in [lone_mark, partial_notes(&board, &mut dice)] {
                while let Some(step) = easiest_step(&Clues::of(&board), &notes) {
                    let rules = DirectRule::easy().chain(DirectRule::routes());
                    let mut others = rules.filter_map(|rule| rule.step(&Clues::of(&board), &notes));
                    assert!(others.all(|other| step.effort() <= other.effort()), "{step:?}");
                    assert_sound(&step, &board);
                    notes = step.after.unwrap();
                }
                assert_eq!(notes.board(), board);
            }
        }
    }
}

#[test]
fn a_supposition_ends_in_its_only_contradiction_within_six_steps() {
    let board = deal::by_level(Level::Hard, 10, 0);
    let solution = solve(&Clues::of(&board));
    let supposed = solution.steps.iter().filter_map(|step| match &step.reason {
        Reason::Suppose { steps, .. } => Some(steps),
        _ => None,
    });
    assert!((1..=3).contains(&supposed.clone().count()));
    for steps in supposed {
        assert!(steps.len() <= 6);
        assert_eq!(steps.iter().position(|step| step.after.is_none()), Some(steps.len() - 1));
    }
}

#[test]
fn clues_that_no_board_gives_are_beyond_every_level() {
    let mut exits: [Port; 32] = Port::all().collect::<Vec<_>>().try_into().unwrap();
    exits.swap(0, 1);
    let one_mirror = deal::unique(1, 0).results();
    for (results, mirrors) in
        [(Results::new(exits), 3), (one_mirror, 0), (one_mirror, 65), (one_mirror, !0)]
    {
        assert_eq!(solve(&Clues { results, mirrors }).level, None);
    }
}
