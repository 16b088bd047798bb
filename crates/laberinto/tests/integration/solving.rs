//! The solver against Bellman-Ford.

use crate::difficulty::plain_effort;
use crate::plain_maze::{PlainMaze, Room};
use crate::{generate, printed};
use laberinto::{Algorithm, Maze};
use serde_json::{json, Value};

fn assert_cheapest(file: &[u8]) {
    let (maze, plain) = (Maze::from_bytes(file).unwrap(), PlainMaze::new(file).unwrap());
    let rooms: Vec<Room> =
        maze.route().rooms().iter().map(|at| (at.x.into(), at.y.into())).collect();
    assert_eq!(plain.walk(&rooms), maze.route().score());
    assert_eq!(maze.route().score(), plain.least_score());
}

#[test]
fn routes_are_cheapest_in_mazes_with_loops() {
    for (seed, &algorithm) in (0..900).zip(Algorithm::ALL.iter().cycle()) {
        let (width, height) = (2 + (seed % 23) as u8, 2 + (seed % 19) as u8);
        assert_cheapest(&generate(
            width,
            height,
            seed,
            algorithm,
            [40, 70, 100][seed as usize / 6 % 3],
        ));
    }
    assert_cheapest(&generate(255, 255, 1, Algorithm::Prim, 100));
}

/// Doors of cost 1 and 31 reach both ends of the ring of buckets.
#[test]
fn routes_are_cheapest_with_extreme_scores() {
    for seed in 0..200 {
        for (low, high) in [(0x00, 0xf0), (0xf0, 0xf0), (0x00, 0x00)] {
            let mut file = generate(17, 13, seed, Algorithm::Kruskal, 100);
            for room in &mut file[6..] {
                *room = *room & 0x0f | if *room < 0x80 { low } else { high };
            }
            assert_cheapest(&file);
        }
    }
}

#[test]
fn json_describes_the_maze() {
    for (seed, &algorithm) in (0..).zip(Algorithm::ALL) {
        let file = generate(13, 9, seed, algorithm, 60);
        let plain = PlainMaze::new(&file).unwrap();
        let object: Value = serde_json::from_str(&printed("--format json", &file)).unwrap();
        let route: Vec<Room> = serde_json::from_value(object["route"].clone()).unwrap();
        assert_eq!(plain.walk(&route), plain.least_score());
        let rows = |part: fn(&u8) -> u8| -> Vec<Vec<u8>> {
            file[6..].chunks(13).map(|row| row.iter().map(part).collect()).collect()
        };
        let expected = json!({
            "width": 13, "height": 9, "entrance": plain.ends()[0], "exit": plain.ends()[1],
            "score": plain.least_score(), "route": route,
            "loops": plain.doors().len() / 2 + 1 - 13 * 9, "dead_ends": plain.dead_ends(),
            "effort": plain_effort(&plain), "walls": rows(|room| room & 15), "scores": rows(|room| room >> 4),
        });
        assert_eq!(object, expected);
    }
}

/// A corridor on top, and below it a sealed ring of four rooms beside two sealed rooms.
#[test]
fn loops_are_counted_in_sealed_regions_too() {
    let file = b"MAZE\x03\x03\x0a\x0a\x0a\x06\x03\x0f\x0c\x09\x0f";
    let object: Value = serde_json::from_str(&printed("--format json", file)).unwrap();
    assert_eq!((&object["loops"], &object["dead_ends"]), (&json!(1), &json!(0)));
}
