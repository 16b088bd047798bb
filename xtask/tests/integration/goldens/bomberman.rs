//! The final boards in the golden files, checked by a cell-by-cell simulator.

#[allow(dead_code, reason = "the crate's own tests use the rest")]
#[path = "../../../../crates/bomberman/tests/integration/reference.rs"]
mod reference;

use super::Fixture;
use reference::Reference;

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
