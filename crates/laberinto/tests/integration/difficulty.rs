//! Mazes by difficulty, tried by solvers that share no code with the library.

use crate::plain_maze::{PlainMaze, Room};
use laberinto::{Algorithm, Difficulty, Maze, Recipe};
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const TRIED_SIZES: [(u8, u8); 3] = [(8, 10), (20, 20), (40, 40)];

fn puzzle((width, height): (u8, u8), seed: i64, algorithm: Algorithm, level: Difficulty) -> Maze {
    Recipe::new(width, height, seed).unwrap().algorithm(algorithm).difficulty(level).generate()
}

/// The rooms that a depth-first search visits, when `choose` picks one of the ways on.
fn rooms_visited(
    maze: &PlainMaze,
    [start, goal]: [Room; 2],
    mut choose: impl FnMut(&[Room]) -> Room,
) -> usize {
    let mut seen = vec![false; (maze.width * maze.height) as usize];
    let mut path = vec![start];
    while let Some(&room) = path.last() {
        seen[maze.index(room)] = true;
        if room == goal {
            break;
        }
        let is_new = |&next: &Room| maze.contains(next) && !seen[maze.index(next)];
        match &maze.beyond_doors(room).filter(is_new).collect::<Vec<_>>()[..] {
            [] => drop(path.pop()),
            ways => path.push(choose(ways)),
        }
    }
    seen.into_iter().filter(|&seen| seen).count()
}

/// The effort, as the manual defines it.
pub fn plain_effort(maze: &PlainMaze) -> usize {
    let ends = maze.ends();
    let one_way = |start: Room, goal: Room| {
        let distance = |room: &&Room| (room.0 - goal.0).pow(2) + (room.1 - goal.1).pow(2);
        rooms_visited(maze, [start, goal], |ways| *ways.iter().min_by_key(distance).unwrap())
    };
    one_way(ends[0], ends[1]) + one_way(ends[1], ends[0])
}

/// A solver who heads for the goal, but now and then takes any door.
#[derive(Clone, Copy, Debug)]
struct Erratic {
    /// One choice in this many is a whim.
    whim_every: u32,
    distance: fn(i32, i32) -> i32,
}

/// Judges distance by eye, as a straight line.
const BY_EYE: Erratic = Erratic { whim_every: 5, distance: |x, y| x * x + y * y };
/// Counts distance in steps, so two doors often tie, and a coin decides.
const BY_STEPS: Erratic = Erratic { whim_every: 3, distance: |x, y| x.abs() + y.abs() };

impl Erratic {
    /// The rooms visited in 20 tries, half of them from the exit.
    fn work(self, maze: &Maze, random: &mut ChaCha8Rng) -> usize {
        let file = maze.to_bytes();
        let maze = PlainMaze::new(&file).unwrap();
        let ends = maze.ends();
        let one_try = |attempt: usize| {
            let (start, goal) = (ends[attempt % 2], ends[1 - attempt % 2]);
            rooms_visited(&maze, [start, goal], |ways| {
                let is_whim = random.next_u32() % self.whim_every == 0;
                let distance = |room: &Room| (self.distance)(room.0 - goal.0, room.1 - goal.1);
                let rank =
                    |room: &&Room| (if is_whim { 0 } else { distance(room) }, random.next_u32());
                *ways.iter().min_by_key(rank).unwrap()
            })
        };
        (0..20).map(one_try).sum()
    }

    /// Of all pairs of mazes from neighbouring levels, whatever their seeds, the percentage in
    /// which the harder level took more work: for easy and medium, and for medium and hard.
    fn pairs_in_order(self, levels: &[Vec<Maze>]) -> [usize; 2] {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let work: Vec<Vec<usize>> = levels
            .iter()
            .map(|mazes| mazes.iter().map(|maze| self.work(maze, &mut random)).collect())
            .collect();
        [0, 1].map(|level| {
            let above =
                |easier: &usize| work[level + 1].iter().filter(|&other| other > easier).count();
            100 * work[level].iter().map(above).sum::<usize>() / work[level].len().pow(2)
        })
    }
}

/// The mazes of the first `seeds` seeds, for each level.
fn levels(size: (u8, u8), algorithm: Algorithm, seeds: i64) -> Vec<Vec<Maze>> {
    let mazes = |&level| (0..seeds).map(|seed| puzzle(size, seed, algorithm, level)).collect();
    Difficulty::ALL.iter().map(mazes).collect()
}

#[test]
fn other_solvers_work_harder_on_the_harder_level() {
    for size in TRIED_SIZES {
        let levels = levels(size, Algorithm::default(), 60);
        for solver in [BY_EYE, BY_STEPS] {
            let shares = solver.pairs_in_order(&levels);
            assert!(shares.iter().all(|&share| share >= 90), "{size:?}: {shares:?}");
        }
    }
}

#[test]
#[ignore = "takes a minute, and prints the table in docs/performance.md"]
fn every_algorithm_has_its_levels_in_order() {
    for &algorithm in Algorithm::ALL {
        let levels = TRIED_SIZES.map(|size| levels(size, algorithm, 200));
        let shares =
            [BY_EYE, BY_STEPS].map(|solver| levels.each_ref().map(|l| solver.pairs_in_order(l)));
        let cells = shares.as_flattened().iter().map(|[lower, upper]| format!("{lower} / {upper}"));
        println!("| {} | {} |", algorithm.name(), cells.collect::<Vec<_>>().join(" | "));
        assert!(shares[0].as_flattened().iter().all(|&share| share >= 90));
    }
}

#[test]
fn a_puzzle_is_perfect_runs_from_top_to_bottom_and_rises_in_effort() {
    for &algorithm in Algorithm::ALL {
        for (seed, size) in (0..).zip([(2, 2), (2, 9), (9, 2), (8, 10), (21, 17), (255, 3)]) {
            let effort_at = |&level: &Difficulty| {
                let maze = puzzle(size, seed, algorithm, level);
                let file = maze.to_bytes();
                let plain = PlainMaze::new(&file).unwrap();
                assert!(plain.is_valid());
                assert_eq!(plain.reachable_from((0, 0)).len(), plain.doors().len() / 2 + 1);
                assert_eq!(plain.doors().len() / 2 + 1, plain.rooms().count());
                let rows_beyond: Vec<_> =
                    plain.outer_doors().iter().map(|door| door.1 .1).collect();
                assert_eq!(rows_beyond, [-1, plain.height]);
                assert_eq!(maze.effort() as usize, plain_effort(&plain));
                maze.effort()
            };
            assert!(Difficulty::ALL.iter().map(effort_at).is_sorted(), "{algorithm:?} {size:?}");
        }
    }
}

/// Two columns make straight candidates common, so they show that such are passed over.
#[test]
fn no_route_is_a_straight_line() {
    for &algorithm in Algorithm::ALL {
        for (size, seeds) in [((8, 8), 200), ((2, 3), 50)] {
            for seed in 0..seeds {
                let maze = puzzle(size, seed, algorithm, Difficulty::Easy);
                assert!(maze.route().rooms().len() > size.1.into(), "{algorithm:?} {seed}");
            }
        }
    }
}
