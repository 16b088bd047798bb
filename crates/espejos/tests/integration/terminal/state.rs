//! The games that the puzzle keeps without being asked.

use super::session::{command, Session, ESPEJOS};
use crate::command::{espejos, stderr};
use rustix::process::Signal;
use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

pub const RESUMED: &str = "Your saved game is back.";
pub const FRESH: &str = "Place the mirrors";

/// The puzzle with `options`, once it shows `greeting`.
pub fn start(state: &Path, options: &str, greeting: &str) -> Session {
    let mut command = command(ESPEJOS, &["--puzzle"]);
    command.args(options.split_whitespace());
    command.env("XDG_STATE_HOME", state);
    let mut game = Session::start(command, 80, 24);
    game.wait_for(greeting);
    game
}

/// Puts `mirror` on the first cell, and waits until it is shown.
pub fn place(game: &mut Session, mirror: char) {
    game.type_keys(&mirror.to_string());
    game.wait_for_at(4, 11, &format!("[{mirror}]"));
}

pub fn quit(mut game: Session) -> String {
    game.type_keys("q");
    assert_eq!(game.finish(), 0);
    String::from_utf8_lossy(&game.written).into()
}

pub fn files(state: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(state.join("espejos/games")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// The text of the only saved game.
pub fn saved_game(state: &Path) -> String {
    let [file] = &files(state)[..] else { panic!("there is not just one game") };
    fs::read_to_string(file).unwrap()
}

/// Changes the time played in the only saved game.
pub fn set_seconds(state: &Path, seconds: u64) {
    let text = saved_game(state);
    let line = text.lines().find(|line| line.starts_with("seconds")).unwrap();
    fs::write(&files(state)[0], text.replace(line, &format!("seconds {seconds}"))).unwrap();
}

#[test]
fn a_game_comes_back_however_its_window_ended() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "", FRESH);
    for (mirror, signal) in [('|', None), ('-', Some(Signal::HUP)), ('/', Some(Signal::KILL))] {
        place(&mut game, mirror);
        match signal {
            Some(signal) => game.signal(signal),
            None => game.type_keys("\x03"),
        }
        game.status();
        game = start(state.path(), "", RESUMED);
        game.wait_for_at(4, 11, &format!("[{mirror}]"));
    }
    assert_eq!(files(state.path()).len(), 1);
}

#[test]
fn a_board_with_no_move_comes_back_and_so_do_its_hints() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "--game hard-10-1", FRESH);
    game.type_keys("\x03");
    game.status();
    let mut game = start(state.path(), "", "game: hard-10-1");
    game.type_keys("?");
    game.wait_for("Hint");
    game.signal(Signal::KILL);
    quit(start(state.path(), "--game hard-10-1", RESUMED));
    assert!(saved_game(state.path()).ends_with("hints 1\nend\n"));
}

#[test]
fn windows_that_open_one_board_at_once_share_its_game() {
    let state = tempdir().unwrap();
    let mut windows = [(); 4].map(|()| start(state.path(), "--date 2026-12-28", ""));
    windows.iter_mut().for_each(|window| window.wait_for(FRESH));
    place(&mut windows[0], '|');
    place(&mut windows[3], '-');
    assert!(saved_game(state.path()).ends_with("move 1,1=|\nmove 1,1=-\nend\n"));
}

#[test]
fn the_menu_lists_the_last_two_boards_and_those_with_a_hint_or_a_minute_of_study() {
    let state = tempdir().unwrap();
    quit(start(state.path(), "--game easy-3-1", FRESH));
    set_seconds(state.path(), 60);
    for (seed, keys) in [(2, "?"), (3, "v")] {
        let mut game = start(state.path(), &format!("--game easy-3-{seed}"), FRESH);
        game.type_keys(keys);
        quit(game);
    }
    // A file system may give two quick writes the same time.
    for file in files(state.path()) {
        fs::File::open(file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    quit(start(state.path(), "--game easy-3-4", FRESH));
    let mut game = start(state.path(), "--game easy-3-5", FRESH);
    game.type_keys("n");
    game.wait_for("back to the game");
    let menu = game.screen().contents();
    let listed = Vec::from_iter((1..=5).filter(|seed| menu.contains(&format!("easy-3-{seed}"))));
    assert_eq!(listed, [1, 2, 4, 5], "{menu}");
}

#[test]
fn picking_a_board_loses_no_game_and_a_finished_game_gives_way_to_the_one_before() {
    let state = tempdir().unwrap();
    let open = |options, greeting| start(state.path(), options, greeting);
    for (options, mirror) in [("--level easy --seed 1", '|'), ("--level easy --seed 2", '-')] {
        let mut game = open(options, FRESH);
        place(&mut game, mirror);
        quit(game);
    }
    quit(open("--level normal", FRESH));
    assert!(quit(open("--level easy --seed 1", RESUMED)).contains("[|]"));

    let mut game = open("--level easy --seed 2", RESUMED);
    game.type_keys("gy");
    quit(game);
    assert!(quit(open("", RESUMED)).contains("use --puzzle --game easy-5-1\r"));
    quit(open("--level easy --seed 2", FRESH));
}

#[test]
fn the_last_game_is_resumed_and_a_new_one_leaves_it_saved() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "--level easy --seed 1", FRESH);
    game.type_keys("|n");
    game.wait_for("1 of 5 placed");
    game.type_keys("1");
    game.wait_for(FRESH);
    // A file system may give two quick writes the same time.
    let first = fs::File::open(&files(state.path())[0]).unwrap();
    first.set_modified(std::time::UNIX_EPOCH).unwrap();
    place(&mut game, '-');
    quit(game);
    assert!(quit(start(state.path(), "", RESUMED)).contains("[-]"));
    assert!(quit(start(state.path(), "--level easy --seed 1", RESUMED)).contains("[|]"));
}

#[test]
fn two_windows_play_on_in_one_game() {
    let state = tempdir().unwrap();
    let mut first = start(state.path(), "", FRESH);
    place(&mut first, '|');
    let mut second = start(state.path(), "", RESUMED);
    place(&mut first, '-');
    place(&mut second, '/');
    place(&mut first, '|');
    let moves = "move 1,1=|\nmove 1,1=-\nmove 1,1=/\nmove 1,1=|\nend\n";
    assert!(saved_game(state.path()).ends_with(moves));
}

#[test]
fn a_damaged_file_is_named_and_left_alone_and_play_goes_on() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "", FRESH);
    place(&mut game, '|');
    let damaged = files(state.path()).remove(0);
    fs::write(&damaged, "espejos saved").unwrap();
    let told = quit(start(state.path(), "", "Your last saved game cannot be read."));
    assert!(told.contains(damaged.to_str().unwrap()));

    place(&mut game, '-');
    quit(game);
    assert!(quit(start(state.path(), "", RESUMED)).contains("[-]"));
    assert_eq!(fs::read_to_string(damaged).unwrap(), "espejos saved");
}

#[test]
fn a_state_folder_that_cannot_be_written_is_told_in_one_row_and_play_goes_on() {
    let state = Path::new("/dev/null").join("long-name".repeat(20));
    let mut game = start(&state, "", "The game could not be saved: ");
    game.wait_for(FRESH);
    place(&mut game, '|');
    game.type_keys("q");
    game.wait_for("Quit? This game is not saved.");
    game.type_keys("y");
    assert_eq!(game.finish(), 0);
}

#[test]
fn without_an_absolute_xdg_state_home_games_go_to_a_private_folder_at_home() {
    let home = tempdir().unwrap();
    let mut command = command(ESPEJOS, &["--puzzle"]);
    command.env("XDG_STATE_HOME", "relative");
    command.env("HOME", home.path());
    command.cwd(home.path());
    let mut game = Session::start(command, 80, 24);
    game.wait_for(FRESH);
    place(&mut game, '|');
    let state = home.path().join(".local/state");
    assert_eq!(files(&state).len(), 1);
    assert_eq!(state.join("espejos").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_pipe_the_clone_and_a_game_with_its_own_file_keep_no_state() {
    let (state, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let mut piped = espejos(&["--puzzle"]).env("XDG_STATE_HOME", state.path()).spawn().unwrap();
    piped.stdin.take().unwrap().write_all(b"|").unwrap();
    assert!(piped.wait_with_output().unwrap().status.success());

    let file = elsewhere.path().join("game");
    for (arguments, keys) in
        [(&[][..], "SM1,1\rS\r"), (&["--puzzle", "--save", file.to_str().unwrap()], "|q")]
    {
        let mut command = command(ESPEJOS, arguments);
        command.env("XDG_STATE_HOME", state.path());
        let mut game = Session::start(command, 80, 24);
        game.wait_for("L17");
        game.type_keys(keys);
        assert_eq!(game.finish(), 0);
    }
    assert_eq!(fs::read_dir(state.path()).unwrap().count(), 0);
}

/// Keys that solve `easy-3-2` from the first cell.
pub const SOLUTION: &str = "\x1b[B\x1b[C/\x1b[C\x1b[Cº\x1b[B\x1b[B\x1b[B\x1b[C\\";

fn records(state: &Path) -> std::process::Output {
    espejos(&["--records"]).env("XDG_STATE_HOME", state).output().unwrap()
}

#[test]
fn only_the_first_game_offers_the_lesson_and_the_offer_blocks_nothing() {
    let state = tempdir().unwrap();
    quit(start(state.path(), "", "Press l for a lesson"));
    let mut game = start(state.path(), "", "Press l for a lesson");
    place(&mut game, '|');
    game.type_keys("l");
    game.wait_for("Lesson 1 of 5");
    game.type_keys("\x1b");
    game.wait_for_at(4, 11, "[|]");
    quit(game);
    assert!(!quit(start(state.path(), "--level easy", FRESH)).contains("for a lesson"));
    quit(start(state.path(), "--lesson", "Lesson 1 of 5"));
}

#[test]
fn the_menu_goes_back_to_an_unfinished_game_and_to_todays() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "--game easy-3-2", FRESH);
    place(&mut game, '-');
    game.type_keys("nd");
    game.wait_for("daily board of");
    place(&mut game, '|');
    game.type_keys("n1");
    game.wait_until(|screen| {
        screen.contents().contains("mirrors left") && !screen.contents().contains("daily")
    });
    game.type_keys("nd");
    game.wait_for_at(4, 11, "[|]");
    game.type_keys("n");
    game.wait_for("easy-3-2");
    let row = game.screen().rows(0, 80).position(|row| row.contains("easy-3-")).unwrap();
    game.click(row as u16, 9);
    game.wait_for_at(4, 11, "[-]");
    quit(game);
    assert_eq!(files(state.path()).len(), 3);
}

#[test]
fn a_game_that_two_windows_have_open_is_recorded_once() {
    let state = tempdir().unwrap();
    let mut first = start(state.path(), "--game easy-3-2", FRESH);
    first.type_keys(".");
    first.wait_for_at(4, 12, "·");
    let mut second = start(state.path(), "", RESUMED);
    first.type_keys(SOLUTION);
    first.wait_for("That is a new best time!");
    first.wait_for("days in a row: 1");
    second.type_keys("v");
    second.wait_for("Solved in");
    quit(second);
    let printed = String::from_utf8(records(state.path()).stdout).unwrap();
    assert_eq!(printed.matches("easy-3-2").count(), 1, "{printed}");
}

#[test]
fn damaged_records_are_named_and_then_set_aside() {
    let state = tempdir().unwrap();
    fs::create_dir(state.path().join("espejos")).unwrap();
    fs::write(state.path().join("espejos/records.txt"), "espejos records 1\nsolv").unwrap();
    let refused = records(state.path());
    assert!(refused.status.code() == Some(2) && stderr(&refused).contains("line 2"));

    let mut game = start(state.path(), "--game easy-3-2", FRESH);
    game.type_keys(SOLUTION);
    game.wait_for("is set aside");
    assert!(quit(game).contains("damaged-records-"));
    assert!(records(state.path()).status.success());
}

#[test]
fn a_game_that_ended_long_ago_is_moved_out_of_the_way_and_an_unfinished_one_is_not() {
    let state = tempdir().unwrap();
    for keys in ["|", "|gy"] {
        let mut game = start(state.path(), "--level easy", FRESH);
        game.type_keys(keys);
        quit(game);
    }
    for file in files(state.path()) {
        fs::File::open(file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let mut game = start(state.path(), "", RESUMED);
    game.type_keys("n");
    game.wait_for("1 of 5 placed");
    assert_eq!(fs::read_dir(state.path().join("espejos/games/finished")).unwrap().count(), 1);
}
