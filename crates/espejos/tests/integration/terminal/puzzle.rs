//! The puzzle with a mouse, a window and a file. Its keys are tested beside its code.

use super::session::{command, Session, ESPEJOS};
use crate::command::{last_screen, mirrors};
use rustix::process::Signal;
use std::fs;
use std::path::Path;

/// The puzzle on an easy board, saved in `file`.
fn start(file: &Path) -> Session {
    let mut command = command(ESPEJOS, &["--puzzle", "--level", "easy", "--seed", "1", "--save"]);
    command.arg(file);
    let mut game = Session::start(command, 80, 24);
    game.wait_for("quit");
    game
}

#[test]
fn a_game_can_be_solved_by_clicks_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&folder.path().join("game"));
    game.type_keys("\x1b[<2;13;5M");
    game.wait_for_at(4, 12, "·");
    game.click(2, 12);
    game.wait_for("Laser A reaches port E, but it must reach the other A.");
    let board = last_screen(&["--level", "easy", "--seed", "1", "--deal"], "");
    for (row, column, mirror) in mirrors(&board) {
        for _ in 0..if mirror == '/' { 1 } else { 2 } {
            game.click(2 * row + 2, 4 * column + 8);
        }
    }
    game.wait_for("Solved in ");
    game.click(1, 12);
    game.wait_for("Laser A reaches the other A, as it should.");
    game.type_keys("q");
    assert_eq!(game.finish(), 0);
    assert!(game.screen().contents().contains("with 0 hints"));
}

#[test]
fn a_small_window_is_told_so_in_the_language_of_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&folder.path().join("game"));
    game.resize(60, 20);
    game.wait_for("small: 60x20");
}

#[test]
fn a_move_is_in_the_file_by_the_time_it_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let mut game = start(&file);
    game.type_keys("|");
    game.wait_for_at(4, 11, "[|]");
    game.signal(Signal::KILL);
    assert!(fs::read_to_string(file).unwrap().contains("move 1,1=|\nend\n"));
}

#[test]
fn a_game_that_can_no_longer_be_saved_goes_on_and_asks_before_it_quits() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&folder.path().join("game"));
    folder.close().unwrap();
    game.type_keys("/");
    game.wait_for("could not be saved");
    game.type_keys("q");
    game.wait_for("Quit? This game is not saved.");
    game.type_keys("y");
    assert_eq!(game.finish(), 1);
}

#[test]
fn two_windows_on_one_file_keep_the_moves_of_both() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let [mut first, mut second, mut idle] = [(); 3].map(|()| start(&file));
    first.type_keys("/\x1b[C/\x1b[C/\x1b[C/\x1b[C|");
    first.wait_for_at(4, 27, "[|]");
    second.type_keys("-");
    second.wait_for("Another window has played on.");
    second.wait_for_at(4, 27, "[|]");
    for window in [&mut first, &mut second, &mut idle] {
        window.type_keys("q");
    }
    assert_eq!([first.finish(), second.finish(), idle.finish()], [0; 3]);
    let moves = "move 1,1=/\nmove 1,2=/\nmove 1,3=/\nmove 1,4=/\nmove 1,5=|\nmove 1,1=-\nend\n";
    assert!(fs::read_to_string(file).unwrap().ends_with(moves));
}

#[test]
fn a_paste_is_asked_to_be_marked_and_is_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let mut game = start(&file);
    assert!(game.screen().bracketed_paste());
    game.type_keys("/\x1b[200~so-many\r\x1b[C3.\x1b[201~|q");
    assert_eq!(game.finish(), 0);
    assert!(fs::read_to_string(file).unwrap().ends_with("hints 0\nmove 1,1=/\nmove 1,1=|\nend\n"));
}

#[test]
fn a_large_window_has_the_puzzle_in_its_middle_and_the_mouse_follows() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&folder.path().join("game"));
    assert_eq!(
        game.screen().mouse_protocol_mode(),
        test_terminal::vt100::MouseProtocolMode::ButtonMotion
    );
    game.resize(100, 34);
    game.wait_for_at(5, 62, "level: easy");
    game.type_keys("\x1b[<2;23;10M\x1b[<34;31;10M\x1b[<2;31;10m");
    game.wait_for_at(9, 22, "· │ · │ · │");
    game.click(26, 63);
    assert_eq!(game.finish(), 0);
}
