//! The puzzle with a mouse, a window and a file. Its keys are tested beside its code.

use super::session::{command, Session, ESPEJOS};
use espejos::{deal, reasoner::Level, Mirror};
use rustix::process::Signal;

fn start(more_arguments: &[&str]) -> Session {
    let arguments = [&["--puzzle", "--level", "easy", "--seed", "1"], more_arguments].concat();
    let mut game = Session::start(command(ESPEJOS, &arguments), 80, 24);
    game.wait_for("for a hint.");
    game
}

#[test]
fn a_game_can_be_solved_by_clicks_alone() {
    let mut game = start(&[]);
    game.type_keys("\x1b[<2;13;5M");
    game.wait_for_at(4, 12, "·");
    game.click(2, 12);
    game.wait_for("L1 reaches L24, but it must reach L28.");
    let board = deal::by_level(Level::Easy, 5, 1).unwrap();
    for cell in board.cells().iter() {
        for _ in 0..if board.get(cell) == Some(Mirror::Slash) { 1 } else { 2 } {
            game.click(2 * u16::from(cell.row()) + 2, 4 * u16::from(cell.column()) + 8);
        }
    }
    game.wait_for("Solved in ");
    game.click(1, 12);
    game.wait_for("L1 reaches L28, as it should.");
    game.type_keys("q");
    assert_eq!(game.finish(), 0);
    assert!(game.screen().contents().contains("with 0 hints"));
}

#[test]
fn a_small_window_is_told_so_in_the_language_of_the_game() {
    let mut game = start(&[]);
    game.resize(60, 20);
    game.wait_for("small: 60x20");
}

#[test]
fn a_move_is_in_the_file_by_the_time_it_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let mut game = start(&["--save", file.to_str().unwrap()]);
    game.type_keys("|");
    game.wait_for_at(4, 11, "[|]");
    game.signal(Signal::KILL);
    assert!(std::fs::read_to_string(file).unwrap().contains("move 1,1=|\nend\n"));
}

#[test]
fn a_game_that_can_no_longer_be_saved_goes_on_and_asks_before_it_quits() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(&["--save", folder.path().join("game").to_str().unwrap()]);
    folder.close().unwrap();
    game.type_keys("/");
    game.wait_for("could not be saved");
    game.type_keys("q");
    game.wait_for("Quit? This game is not saved.");
    game.type_keys("y");
    assert_eq!(game.finish(), 1);
}
