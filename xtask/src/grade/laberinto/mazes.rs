//! The files that a program is given to solve.

use laberinto::{Algorithm, Maze, Recipe};

const EAST: u8 = 1;
const NORTH: u8 = 2;
const WEST: u8 = 4;
const SOUTH: u8 = 8;
const HEADER: usize = 6;

/// A valid 3×3 maze: a ring round one room that opens to the north, with ends left and right.
const RING: &[u8; 15] = b"MAZE\x03\x03\x16\x22\x33\x41\x5d\x64\x7c\x8a\x99";

/// [`RING`] with each `(room, walls)` of `changes` put up or taken down.
fn ring_with(changes: &[(usize, u8)]) -> Vec<u8> {
    let mut file = RING.to_vec();
    changes.iter().for_each(|&(room, walls)| file[HEADER + room] ^= walls);
    file
}

/// Each kind of invalid file. Every file breaks its one rule and no other.
pub(super) fn invalid() -> [(&'static str, Vec<Vec<u8>>); 8] {
    [
        (
            "a file that does not start with MAZE",
            vec![[b"MAZO", &RING[4..]].concat(), [b"maze", &RING[4..]].concat()],
        ),
        ("a side below 2", vec![b"MAZE\x01\x02\x0a\x0a".into(), b"MAZE\x02\x01\x05\x05".into()]),
        ("a file that is cut short", vec![RING[..14].into(), RING[..5].into(), Vec::new()]),
        ("a file with extra bytes", vec![[&RING[..], b"\n"].concat()]),
        (
            "a wall that only one neighbour has",
            vec![ring_with(&[(4, SOUTH)]), ring_with(&[(4, EAST)])],
        ),
        (
            "fewer than two rooms with an outer door",
            vec![ring_with(&[(5, EAST)]), ring_with(&[(3, WEST), (5, EAST)])],
        ),
        ("more than two rooms with an outer door", vec![ring_with(&[(7, SOUTH)])]),
        ("a maze with no solution", vec![ring_with(&[(0, EAST), (1, WEST), (6, EAST), (7, WEST)])]),
    ]
}

pub(super) fn ring() -> Vec<u8> {
    RING.to_vec()
}

/// Ends at the top and the bottom, on two adjacent sides, and on one side.
pub(super) fn with_ends_elsewhere() -> Vec<Vec<u8>> {
    let moved = |doors: [(usize, u8); 2]| ring_with(&[[(3, WEST), (5, EAST)], doors].concat());
    vec![
        moved([(1, NORTH), (7, SOUTH)]),
        moved([(1, NORTH), (5, EAST)]),
        moved([(0, WEST), (6, WEST)]),
    ]
}

pub(super) fn with_sealed_room() -> Vec<u8> {
    ring_with(&[(1, SOUTH), (4, NORTH)])
}

pub(super) fn with_two_door_corner() -> Vec<u8> {
    ring_with(&[(3, WEST), (0, WEST | NORTH)])
}

/// A maze of our own, and the command that makes it.
pub(super) fn generated(width: u8, height: u8) -> (Vec<u8>, String) {
    let maze = Recipe::new(width, height, 1).expect("the sizes are valid").generate();
    (maze.to_bytes(), format!("cargo run -q -p laberinto -- -g -s 1 -w {width} -h {height}"))
}

/// Small mazes full of loops, whose cheapest route is not among the shortest. Their ends are two
/// opposite corners, so that a route drawn on them spans the maze and gives its scale away.
pub(super) fn with_detours() -> impl Iterator<Item = Maze> {
    const SIDE: usize = 7;
    let maze = |seed| {
        let recipe = Recipe::new(SIDE as u8, SIDE as u8, seed).ok()?.algorithm(Algorithm::Kruskal);
        let mut file = recipe.loops(100).ok()?.generate().to_bytes();
        let rooms = &mut file[HEADER..];
        for along in 0..SIDE {
            rooms[along] |= NORTH;
            rooms[along * SIDE] |= WEST;
            rooms[along * SIDE + SIDE - 1] |= EAST;
            rooms[(SIDE - 1) * SIDE + along] |= SOUTH;
        }
        rooms[0] ^= WEST;
        rooms[SIDE * SIDE - 1] ^= EAST;
        let maze = Maze::from_bytes(&file).ok()?;
        file[HEADER..].iter_mut().for_each(|room| *room &= 0x0f);
        let fewest_rooms = Maze::from_bytes(&file).ok()?.route().rooms().len();
        (maze.route().rooms().len() > fewest_rooms).then_some(maze)
    };
    (0..).filter_map(maze)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_invalid_file_has_the_fault_of_its_kind_alone() {
        let faults = [
            "not a .mze",
            "at least 2",
            "the input",
            "extra",
            "one-sided",
            "outer door",
            "but 3",
            "no solution",
        ];
        for ((kind, files), fault) in invalid().into_iter().zip(faults) {
            for file in files {
                let report = Maze::from_bytes(&file).unwrap_err().report();
                assert!(report.len() == 1 && report[0].contains(fault), "{kind}: {report:?}");
            }
        }
    }
}
