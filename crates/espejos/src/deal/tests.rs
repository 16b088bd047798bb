use super::{unique, MAX_UNIQUE_MIRRORS};
use crate::deduction::{plain, rival};
use crate::{Board, Cell, Mirror};
use std::collections::HashSet;

/// The rows of `board`, with a space between them.
fn rows(board: &Board) -> String {
    let symbols: Vec<char> =
        Cell::all().map(|cell| board.get(cell).map_or('.', Mirror::symbol)).collect();
    symbols.chunks(8).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn counts_out_of_range_deal_nothing() {
    for mirrors in [0, MAX_UNIQUE_MIRRORS + 1, usize::MAX] {
        assert_eq!(unique(mirrors, 0), None);
    }
}

#[test]
fn every_count_deals_that_many_mirrors_and_no_rival() {
    for mirrors in 1..=MAX_UNIQUE_MIRRORS {
        let board = unique(mirrors, 7).unwrap();
        assert_eq!(board.cells().count(), mirrors);
        assert_eq!(rival(&board), None);
    }
}

#[test]
fn the_plain_search_finds_no_other_placement() {
    for mirrors in 1..=8 {
        for seed in 0..4 {
            let board = unique(mirrors, seed).unwrap();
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
    let boards: HashSet<String> = (0..30).map(|seed| rows(&unique(8, seed).unwrap())).collect();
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
        assert_eq!(
            rows(&unique(mirrors, seed).unwrap()),
            expected,
            "{mirrors} mirrors, seed {seed}"
        );
    }
}
