//! The mazes and scores in the golden files, checked by Bellman-Ford.

#[allow(dead_code, reason = "the crate's own tests use the rest")]
#[path = "../../../../crates/laberinto/tests/integration/plain_maze.rs"]
mod plain_maze;

use super::Fixture;
use plain_maze::PlainMaze;

#[test]
fn pinned_mazes_are_valid_and_of_the_size_asked_for() {
    for fixture in Fixture::all_with("laberinto", "expected/stdout.mze") {
        let (file, input) = (fixture.bytes("expected/stdout.mze"), fixture.bytes("stdin"));
        let maze = PlainMaze::new(&file).unwrap();
        assert!(maze.is_valid());
        if fixture.has_argument("-g") {
            let asked = ["-w", "-h"].map(|option| fixture.argument(option));
            assert_eq!([Some(maze.width), Some(maze.height)], asked);
        } else if fixture.has_argument("--from") {
            assert_shows(&fixture.text("stdin"), &maze);
        } else {
            assert_eq!(file, input);
        }
    }
}

/// Checks that `tiles` has each score of `maze`, and a gap at each of its doors and nowhere else.
fn assert_shows(tiles: &str, maze: &PlainMaze) {
    let rows: Vec<Vec<char>> = tiles.lines().map(|row| row.chars().collect()).collect();
    let at = |x: i32, y: i32| rows[y as usize][x as usize];
    for (x, y) in maze.rooms() {
        assert_eq!(at(2 * x + 1, 2 * y + 1).to_digit(16), Some(maze.score((x, y))));
        let around = [(x + 1, y), (x, y - 1), (x - 1, y), (x, y + 1)].into_iter();
        let gaps = around.filter(|next| at(x + next.0 + 1, y + next.1 + 1) != '#');
        assert!(gaps.eq(maze.beyond_doors((x, y))));
    }
}

#[test]
fn verdicts_and_scores_are_those_of_bellman_ford() {
    for fixture in Fixture::all_with("laberinto", "stdin") {
        if fixture.has_argument("--from") {
            continue;
        }
        let file = fixture.bytes("stdin");
        let maze = PlainMaze::new(&file).filter(PlainMaze::is_valid);
        assert_eq!(fixture.succeeds(), maze.is_some(), "{:?}", fixture.0);
        let Some(maze) = maze else { continue };
        let printed = fixture.text("expected/stdout") + &fixture.text("expected/stdout.svg");
        // The arguments, and not the output, decide whether there must be a score.
        if fixture.has_argument("tiles") {
            assert_shows(&printed, &maze);
        } else if !["--check", "--no-solution", "mze"].iter().any(|word| fixture.has_argument(word))
        {
            let printed = printed.to_lowercase();
            let (_, after) = printed.split_once("score").expect("a solution states its score");
            let score =
                after.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
            assert_eq!(score.unwrap().parse(), Ok(maze.least_score()));
        }
    }
}

#[test]
fn the_costs_in_json_are_those_of_bellman_ford() {
    let fixtures = Fixture::all_with("laberinto", "stdin");
    let mut checked = 0;
    for fixture in fixtures.into_iter().filter(|fixture| fixture.has_argument("json")) {
        let (file, printed) = (fixture.bytes("stdin"), fixture.text("expected/stdout"));
        let (_, costs) = printed.split_once("\"costs\":").expect("JSON has the costs");
        let costs = costs.split(|c: char| !c.is_alphanumeric()).filter(|cost| !cost.is_empty());
        let costs = costs.map(|cost| if cost == "null" { u32::MAX } else { cost.parse().unwrap() });
        assert_eq!(Vec::from_iter(costs), PlainMaze::new(&file).unwrap().least_costs());
        checked += 1;
    }
    assert!(checked > 0);
}
