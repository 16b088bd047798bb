//! The seeds that `tests/fixtures` pins. No task rewrites those files.

use crate::graph::Graph;
use crate::Folder;
use laberinto::Maze;
use std::fs;
use std::path::Path;

/// A fixture's `args` write `out.mze`, `out.json` or `out.pdf`. Its `expected/` holds the file
/// itself as `1.mze` or `1.json`, or the walls on each page as `1.mze`, `2.mze` and so on.
#[test]
fn every_pinned_seed_gives_its_mazes() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let fixtures: Vec<_> =
        fixtures.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!fixtures.is_empty());
    for fixture in fixtures {
        let folder = Folder::new();
        let arguments = fs::read_to_string(fixture.join("args")).unwrap();
        if arguments.contains("shape.png") {
            fs::copy(fixture.join("shape.png"), folder.path("shape.png")).unwrap();
        }
        folder.make(&arguments);
        let expected = |number| fs::read(fixture.join(format!("expected/{number}.mze"))).unwrap();
        if let Some(kind) =
            ["mze", "json"].iter().find(|kind| arguments.contains(&format!("out.{kind}")))
        {
            let expected = fs::read(fixture.join(format!("expected/1.{kind}"))).unwrap();
            assert!(folder.read(&format!("out.{kind}")) == expected, "{fixture:?}");
            assert!(*kind == "mze" || Graph::from_json(&expected).is_perfect());
            continue;
        }
        let pages = fixture.join("expected").read_dir().unwrap().count();
        assert_eq!(folder.page_texts("out.pdf").len(), pages);
        for page in 1..=pages {
            let maze = Maze::from_bytes(&expected(page)).unwrap();
            let printed = folder.page("out.pdf", page).maze(maze.size()).to_maze();
            assert_eq!(printed.walls(), maze.walls(), "{fixture:?}");
        }
    }
}
