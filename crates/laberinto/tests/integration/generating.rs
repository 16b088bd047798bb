//! Properties of generated mazes.

use crate::generate;
use crate::plain_maze::PlainMaze;
use laberinto::{Algorithm, Maze, Recipe, RecipeError};
use std::collections::{BTreeMap, BTreeSet};

/// Sizes from the smallest to the largest, each with the number of seeds to try.
const SIZES: [(u8, u8, i64); 9] = [
    (2, 2, 40),
    (2, 3, 40),
    (3, 2, 40),
    (4, 4, 20),
    (7, 5, 20),
    (31, 17, 4),
    (255, 2, 2),
    (2, 255, 2),
    (255, 255, 1),
];

/// Hands `check` a valid, connected maze of every algorithm, size and seed.
fn for_every_maze(loops: u8, check: impl Fn(&PlainMaze)) {
    for &algorithm in Algorithm::ALL {
        for (width, height, seeds) in SIZES {
            for seed in -1..seeds - 1 {
                let file = generate(width, height, seed, algorithm, loops);
                let maze = PlainMaze::new(&file).unwrap();
                assert_eq!((maze.width, maze.height), (width.into(), height.into()));
                assert!(maze.is_valid(), "{algorithm:?} {width}x{height} seed {seed}");
                assert_eq!(maze.reachable_from((0, 0)).len(), maze.rooms().count());
                assert_eq!(Maze::from_bytes(&file).unwrap().to_bytes(), file);
                check(&maze);
            }
        }
    }
}

#[test]
fn no_loops_gives_a_tree() {
    for_every_maze(0, |maze| assert_eq!(maze.doors().len() / 2, maze.rooms().count() - 1));
}

#[test]
fn all_loops_leaves_no_dead_end() {
    for_every_maze(100, |maze| assert_eq!(maze.dead_ends(), 0));
}

#[test]
fn two_doors_face_opposite_ways_and_no_score_is_missing() {
    for_every_maze(40, |maze| {
        let outwards =
            |(room, beyond): ((i32, i32), (i32, i32))| (beyond.0 - room.0, beyond.1 - room.1);
        let ways: Vec<_> = maze.outer_doors().into_iter().map(outwards).collect();
        assert_eq!(ways, [ways[0], (-ways[0].0, -ways[0].1)]);
        let scores: BTreeSet<u32> = maze.rooms().map(|room| maze.score(room)).collect();
        assert!(scores.len() == 16 || maze.rooms().count() < 16);
    });
}

#[test]
fn loops_is_the_share_of_dead_ends_opened() {
    for &algorithm in Algorithm::ALL {
        let dead_ends =
            |loops| PlainMaze::new(&generate(60, 50, 9, algorithm, loops)).unwrap().dead_ends();
        for percent in [1, 40, 75] {
            let (opened, wanted) =
                (dead_ends(0) - dead_ends(percent), dead_ends(0) * usize::from(percent));
            assert!((wanted..wanted + 200).contains(&(opened * 100)), "{algorithm:?} {percent}");
        }
    }
}

/// Pearson's statistic for counts that should all be equal.
fn chi_squared<T>(counts: &BTreeMap<T, u32>) -> f64 {
    let expected = f64::from(counts.values().sum::<u32>()) / counts.len() as f64;
    counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

fn tree_counts(algorithm: Algorithm) -> BTreeMap<Vec<u8>, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..30_000 {
        let file = generate(3, 2, seed, algorithm, 0);
        let doors = PlainMaze::new(&file).unwrap().doors();
        let tree = doors.iter().flat_map(|(a, b)| [a.0, a.1, b.0, b.1].map(|n| n as u8)).collect();
        *counts.entry(tree).or_default() += 1;
    }
    counts
}

/// With 14 degrees of freedom, chance passes 36.1 one time in a thousand. Kruskal's slight bias
/// shows that the test has the power to fail.
#[test]
fn wilson_is_uniform_over_the_15_trees_of_3_by_2() {
    let wilson = tree_counts(Algorithm::Wilson);
    assert_eq!(wilson.len(), 15);
    assert!(chi_squared(&wilson) < 36.1, "{:?}", wilson.values());
    assert!(chi_squared(&tree_counts(Algorithm::Kruskal)) > 36.1);
}

/// With 15 degrees of freedom, chance passes 37.7 one time in a thousand.
#[test]
fn scores_are_uniform() {
    let mut counts = BTreeMap::new();
    for byte in &generate(255, 255, 5, Algorithm::default(), 40)[6..] {
        *counts.entry(byte >> 4).or_default() += 1;
    }
    assert!(chi_squared(&counts) < 37.7, "{counts:?}");
}

#[test]
fn every_bit_of_the_seed_counts() {
    let seeds = (0..64).map(|bit| 1_i64 << bit).chain([0]);
    let files: BTreeSet<_> =
        seeds.map(|seed| generate(8, 8, seed, Algorithm::default(), 40)).collect();
    assert_eq!(files.len(), 65);
}

#[test]
fn for_most_seeds_the_cheapest_route_is_not_the_shortest() {
    let takes_detour = |&seed: &i64| {
        let maze = Recipe::new(100, 100, seed).unwrap().generate();
        let fewest_doors = PlainMaze::new(&maze.to_bytes()).unwrap().least_total(|_, _| 1);
        maze.route().rooms().len() - 1 > fewest_doors as usize
    };
    let detours = (0..100).filter(takes_detour).count();
    assert!(detours > 50, "{detours} of 100");
}

#[test]
fn a_recipe_refuses_what_it_cannot_make() {
    assert_eq!(Recipe::new(1, 9, 0), Err(RecipeError::Size));
    assert_eq!(Recipe::new(9, 0, 0), Err(RecipeError::Size));
    assert_eq!(Recipe::new(9, 9, 0).unwrap().loops(101), Err(RecipeError::Loops));
}
