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
            "costs": plain.least_costs().chunks(13).collect::<Vec<_>>(),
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
    assert_eq!(object["costs"], json!([[0, 1, 2], [null, null, null], [null, null, null]]));
}

fn numbers(line: &str) -> Vec<u32> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn the_explanation_adds_up_and_accounts_for_all_that_the_shortest_route_pays_more() {
    let mut detours = 0;
    for seed in 0..20 {
        let file = generate(24, 16, seed, Algorithm::Prim, 100);
        let (plain, text) = (PlainMaze::new(&file).unwrap(), printed("--explain", &file));
        let mut route = vec![plain.ends()[0]];
        for door in text.lines().skip(4).take_while(|line| !line.is_empty()).map(numbers) {
            let room = (door[3] as i32, door[4] as i32);
            assert_eq!(door[6..8], [plain.score(route[route.len() - 1]), plain.score(room)]);
            assert_eq!(door[8..], [1 + door[6] + door[7], plain.least_costs()[plain.index(room)]]);
            route.push(room);
        }
        assert_eq!(plain.walk(&route), plain.least_score());

        // A door weighs more than any route's score, so this is the cheapest of the shortest.
        let best = plain.least_total(|from, to| 10_001 + plain.score(from) + plain.score(to));
        let (rooms, score) = (best / 10_000 + 1, best % 10_000);
        let paid = |name| -> u32 {
            text.lines().filter(|line| line.starts_with(name)).map(|line| numbers(line)[2]).sum()
        };
        assert_eq!(paid("  the shortest") - paid("  the cheapest"), score - plain.least_score());
        if score > plain.least_score() {
            assert!(text.contains(&format!("has {rooms} rooms, but its score is {score}")));
            detours += 1;
        }
    }
    assert!((1..20).contains(&detours));
}
