//! The mazes and scores in the golden files, checked by Bellman-Ford.

#[allow(dead_code, reason = "the crate's own tests use the rest")]
#[path = "../../../../crates/laberinto/tests/integration/plain_maze.rs"]
mod plain_maze;

use super::Fixture;
use plain_maze::PlainMaze;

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
