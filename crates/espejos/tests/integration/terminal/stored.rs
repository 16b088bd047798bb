//! A state folder that release 0.1.0 wrote, and what that release showed of it.

use super::state::{quit, saved_game, start, RESUMED};
use crate::command::espejos;
use std::fs;
use tempfile::TempDir;

const GAME: &str = r"espejos saved game 1
board ..../... ........ ........ ........ /..../.. ......./ .\.....- ......\\
deal normal 7
seconds 4
hints 1
move 1,1=/
move 1,2=|
move 2,2=./\-
move 2,2=./\
undone 2,3=-
end
";

/// That release recorded a board each time that it ended.
const RECORDS: &str = "espejos records 1
solved 2026-12-31 easy-5-20261228 seconds 2 hints 7
solved 2026-12-31 easy-5-20261228 seconds 1 hints 7
gave-up 2026-12-31 easy-3-2 seconds 1 hints 0
solved 2026-12-31 easy-3-2 seconds 1 hints 0
end
";

fn stored_state() -> TempDir {
    let state = tempfile::tempdir().unwrap();
    fs::create_dir_all(state.path().join("espejos/games")).unwrap();
    fs::write(state.path().join("espejos/games/9355c16a7c0bb577.txt"), GAME).unwrap();
    fs::write(state.path().join("espejos/records.txt"), RECORDS).unwrap();
    state
}

#[test]
fn a_stored_game_is_resumed_and_saved_again_whole() {
    let state = stored_state();
    let mut game = start(state.path(), "", RESUMED);
    game.wait_for_at(4, 11, "[/]│[|]");
    game.wait_for_at(6, 15, r"·/\");
    quit(game);
    let saved = saved_game(state.path());
    let seconds = saved.lines().find_map(|line| line.strip_prefix("seconds ")).unwrap();
    assert!(seconds.parse::<u64>().unwrap() >= 4);
    assert_eq!(saved, GAME.replace("seconds 4", &format!("seconds {seconds}")));
}

#[test]
fn stored_records_count_as_they_did_and_are_only_added_to() {
    let state = stored_state();
    let output = espejos(&["--records"]).env("XDG_STATE_HOME", state.path()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.contains("easy             3         -\n"), "{printed}");
    let ending = "longest run: 1

2026-12-31  easy-3-2              Solved in 0:01, with 0 hints.
2026-12-31  easy-5-20261228       Solved in 0:01, with 7 hints.
2026-12-31  easy-5-20261228       Solved in 0:02, with 7 hints.
";
    assert!(printed.ends_with(ending), "{printed}");

    let mut game = start(state.path(), "", RESUMED);
    game.type_keys("gy");
    quit(game);
    let records = fs::read_to_string(state.path().join("espejos/records.txt")).unwrap();
    let added = records.strip_prefix(RECORDS.trim_end_matches("end\n")).unwrap();
    assert!(added.contains(" normal-8-7 ") && added.ends_with(" hints 1\nend\n"), "{added}");
}
