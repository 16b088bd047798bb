//! The laser results in the golden screens, checked by tracing each ray.

use super::Fixture;
use std::fs;

/// Fires laser `number` over the mirrors that `screen` shows, and gives the row and the column
/// where its result belongs.
fn trace(screen: &[Vec<char>], number: i32) -> (usize, usize) {
    let (mut f, mut c, mut down, mut right) = match number {
        1..=8 => (1, number, 1, 0),
        9..=16 => (number - 8, 8, 0, -1),
        17..=24 => (8, 25 - number, -1, 0),
        _ => (33 - number, 1, 0, 1),
    };
    while (1..=8).contains(&f) && (1..=8).contains(&c) {
        (down, right) = match screen[2 * f as usize + 2][4 * c as usize + 8] {
            '\\' => (right, down),
            '/' => (-right, -down),
            '│' => (down, -right),
            '─' => (-down, right),
            _ => (down, right),
        };
        (f, c) = (f + down, c + right);
    }
    (2 * f as usize + 2, 4 * c as usize + 8)
}

#[test]
fn laser_results_follow_from_the_revealed_mirrors() {
    let grid = |text: &str| -> Vec<Vec<char>> {
        text.lines().map(|row| format!("{row:80}").chars().collect()).collect()
    };
    let debug_board = fs::read_to_string(
        xtask::workspace::root().join("fixtures/espejos/win/expected/screen.txt"),
    )
    .unwrap();
    let mut results = 0;
    for fixture in Fixture::all_with("espejos", "keys") {
        let text = fixture.text("expected/screen.txt");
        let (screen, mirrors) =
            (grid(&text), grid(if text.contains("partida") { &text } else { &debug_board }));
        let keys = fixture.text("keys").to_uppercase();
        let commands = keys.trim_start_matches('S').split("<CR>");
        for number in commands
            .filter_map(|line| line.strip_prefix('L')?.parse().ok())
            .filter(|n| (1..=32).contains(n))
        {
            let (row, column) = trace(&mirrors, number);
            assert_eq!(
                String::from_iter(&screen[row][column..column + 2]),
                format!("{number:<2}"),
                "{:?}",
                fixture.0
            );
            results += 1;
        }
    }
    assert!(results > 32);
}
