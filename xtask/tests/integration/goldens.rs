//! The answers in the golden files, checked by plain code that shares nothing with the tools.

#[allow(dead_code, reason = "each crate's own tests use the rest")]
#[path = "../../../crates/laberinto/tests/integration/plain_maze.rs"]
mod plain_maze;
#[allow(dead_code, reason = "each crate's own tests use the rest")]
#[path = "../../../crates/bomberman/tests/integration/reference.rs"]
mod reference;

use plain_maze::PlainMaze;
use reference::Reference;
use std::fs;
use std::path::PathBuf;

struct Fixture(PathBuf);

impl Fixture {
    /// The fixtures of `tool` that have the file `name`. There must be some.
    fn all_with(tool: &str, name: &str) -> Vec<Self> {
        let folders = xtask::workspace::root().join("fixtures").join(tool).read_dir().unwrap();
        let all: Vec<_> = folders
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.join(name).exists())
            .map(Self)
            .collect();
        assert!(!all.is_empty());
        all
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap_or_default()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The number that follows `option` in the arguments.
    fn argument(&self, option: &str) -> Option<i32> {
        self.text("args").split_whitespace().skip_while(|word| *word != option).nth(1)?.parse().ok()
    }

    fn succeeds(&self) -> bool {
        self.text("expected/status") == "0\n"
    }
}

#[test]
fn final_boards_are_those_of_the_plain_simulator() {
    for fixture in Fixture::all_with("bomberman", "expected/out/maze.txt") {
        let (name, result) = (
            fixture.0.file_name().unwrap().to_str().unwrap(),
            fixture.text("expected/out/maze.txt"),
        );
        assert_eq!(fixture.succeeds(), !name.starts_with("error-"));
        if !fixture.succeeds() {
            assert!(result.starts_with("ERROR: ") && result == fixture.text("expected/stderr"));
            continue;
        }
        let text = fixture
            .text("maze.txt")
            .to_uppercase()
            .replace(['\u{feff}', ',', ';'], " ")
            .replace("B00", "B");
        let rows = text.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
        let clean = rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n");
        let at: Vec<u16> =
            fixture.text("args").split_whitespace().filter_map(|word| word.parse().ok()).collect();
        assert_eq!(Reference::detonate(&clean, (at[0], at[1])).text(), result, "{name}");
    }
}

#[test]
fn pinned_mazes_are_valid_and_of_the_size_asked_for() {
    for fixture in Fixture::all_with("laberinto", "expected/stdout.mze") {
        let file = fixture.bytes("expected/stdout.mze");
        let maze = PlainMaze::new(&file).unwrap();
        assert!(maze.is_valid());
        assert_eq!(
            [Some(maze.width), Some(maze.height)],
            ["-w", "-h"].map(|option| fixture.argument(option))
        );
    }
}

#[test]
fn verdicts_and_scores_are_those_of_bellman_ford() {
    for fixture in Fixture::all_with("laberinto", "stdin") {
        let file = fixture.bytes("stdin");
        let maze = PlainMaze::new(&file).filter(PlainMaze::is_valid);
        assert_eq!(fixture.succeeds(), maze.is_some(), "{:?}", fixture.0);
        let printed =
            (fixture.text("expected/stdout") + &fixture.text("expected/stdout.svg")).to_lowercase();
        if let Some((_, after)) = printed.split_once("score") {
            let score =
                after.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
            assert_eq!(score.unwrap().parse(), Ok(maze.unwrap().least_score()));
        }
    }
}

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
