use super::{by_level, unique, MAX_UNIQUE_MIRRORS};
use crate::reasoner::{solve, Clues, Level};
use crate::rules::Board;
use crate::search::{plain, rival};
use std::collections::HashSet;

/// The rows of `board`, with a space between them.
fn rows(board: &Board) -> String {
    board.to_string().trim_end().replace('\n', " ")
}

#[test]
fn every_count_deals_that_many_mirrors_and_no_rival() {
    for mirrors in 1..=MAX_UNIQUE_MIRRORS {
        let board = unique(mirrors, 7);
        assert_eq!(board.cells().count(), mirrors);
        assert_eq!(rival(&board), None);
    }
}

#[test]
fn the_plain_search_finds_no_other_placement() {
    for mirrors in 1..=8 {
        for seed in 0..4 {
            let board = unique(mirrors, seed);
            assert_eq!(
                plain::placements(&board),
                HashSet::from([board.cells()]),
                "{}",
                rows(&board)
            );
        }
    }
}

#[test]
fn boards_differ_and_about_half_have_a_straight_mirror() {
    let boards: HashSet<String> = (0..30).map(|seed| rows(&unique(8, seed))).collect();
    assert_eq!(boards.len(), 30);
    let with_straight = boards.iter().filter(|rows| rows.contains(['|', '-'])).count();
    assert!((8..=22).contains(&with_straight), "{with_straight} of 30");
}

/// If this fails, a change to the dealer or to the search for rivals has broken players' seeds.
#[test]
fn seeds_never_change() {
    let pinned = [
        (1, 0, r"........ ........ ........ ........ ........ /....... ........ ........"),
        (8, 0, r"./...... ...\.... ......./ ........ \....\.. -/...... /....... ........"),
        (8, u64::MAX, r".\...... \....... ........ ........ /....... .......\ ........ /|\..\.."),
        (12, 1, r"\.....// ..\..... ........ ...../.. ..\..... ././/./. \......\ ........"),
        (16, 2, r".\.\.//. ./.../.. ...\\... \.\...\. .......\ ....\... /....... ./.....\"),
        (18, 3, r".\|//../ .../.... /.//.... /....... /....... /....... /....\\\ |\......"),
        (20, 4, r"|//.././ \..\...- -..\\.\\ //...... /....... /....... /....... /......\"),
    ];
    for (mirrors, seed, expected) in pinned {
        assert_eq!(rows(&unique(mirrors, seed)), expected, "{mirrors} mirrors, seed {seed}");
    }
}

#[test]
fn every_level_and_count_deals_a_board_of_just_that_level_with_one_answer() {
    for level in Level::ALL {
        for mirrors in level.mirrors() {
            let board = by_level(level, mirrors, 7);
            let solution = solve(&Clues::of(&board));
            assert_eq!(solution.level, Some(level), "{}", rows(&board));
            assert_eq!(solution.notes.to_string(), board.to_string());
            assert_eq!(rival(&board), None);
        }
    }
}

/// The dealer trusts the reasoner. The exhaustive search shares no code with that.
#[test]
fn the_boards_that_golden_files_pin_have_one_answer() {
    let pinned: [(_, &[_]); 3] = [
        (Level::Easy, &[(3, 0), (5, 1), (8, u64::MAX)]),
        (Level::Normal, &[(6, 5), (8, 3), (12, 7)]),
        (Level::Hard, &[(10, 2), (12, 1), (14, 4), (16, 1)]),
    ];
    for (level, deals) in pinned {
        for &(mirrors, seed) in deals {
            assert_eq!(rival(&by_level(level, mirrors, seed)), None);
        }
    }
}

#[test]
fn boards_of_a_level_vary_and_take_few_steps() {
    for (level, mirrors, most_steps) in
        [(Level::Easy, 5, 10), (Level::Normal, 8, 20), (Level::Hard, 12, 35)]
    {
        let boards: HashSet<Board> = (0..15).map(|seed| by_level(level, mirrors, seed)).collect();
        assert_eq!(boards.len(), 15);
        let with_straight = boards.iter().filter(|board| rows(board).contains(['|', '-'])).count();
        assert!((3..=12).contains(&with_straight), "{level:?}: {with_straight} of 15");
        let mut steps: Vec<usize> =
            boards.iter().map(|board| solve(&Clues::of(board)).steps.len()).collect();
        steps.sort_unstable();
        assert!(steps[steps.len() / 2] <= most_steps, "{level:?}: {steps:?}");
    }
}

#[test]
fn boards_of_one_seed_share_no_more_cells_than_chance_gives() {
    let shared =
        |one: Board, other: Board| (one.cells().bits() & other.cells().bits()).count_ones();
    let (mut across_counts, mut across_levels) = (0, 0);
    for seed in 0..40 {
        let board = by_level(Level::Easy, 8, seed);
        across_counts += shared(board, by_level(Level::Easy, 7, seed));
        across_levels += shared(board, by_level(Level::Normal, 8, seed));
    }
    // Two unrelated boards of 8 share one cell on average.
    assert!(across_counts < 80 && across_levels < 80, "{across_counts}, {across_levels}");
}
