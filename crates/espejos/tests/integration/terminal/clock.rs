//! The time played is the time for which the board was shown.
//!
//! A slow machine cannot fail these tests: each bound comes from the test's own pauses.

use super::session::{command, Session, ESPEJOS};
use super::state::{place, quit, saved_game, set_seconds, start, FRESH};
use rustix::process::Signal;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::tempdir;

const PAUSE: Duration = Duration::from_millis(1500);

fn seconds(state: &Path) -> u64 {
    let text = saved_game(state);
    text.lines().find_map(|line| line.strip_prefix("seconds ")).unwrap().parse().unwrap()
}

#[test]
fn the_time_since_the_last_key_is_saved_after_ctrl_c_or_a_signal() {
    let windows = [None, Some(Signal::HUP), Some(Signal::TERM)].map(|signal| {
        let state = tempdir().unwrap();
        (start(state.path(), "", FRESH), state, signal)
    });
    sleep(PAUSE);
    for (mut game, state, signal) in windows {
        match signal {
            Some(signal) => game.signal(signal),
            None => game.type_keys("\x03"),
        }
        game.status();
        assert!(seconds(state.path()) >= 1, "{signal:?}");
    }
}

/// Starts the puzzle in a shell, and checks that a pause between `hide` and `show` does not count.
fn assert_clock_stops(hide: fn(&mut Session), show: fn(&mut Session)) {
    let state = tempdir().unwrap();
    let mut shell = command("bash", &["--norc", "--noprofile", "-i"]);
    shell.env("PS1", "ready> ");
    shell.env("HISTFILE", "");
    shell.env("GAME", ESPEJOS);
    shell.env("XDG_STATE_HOME", state.path());
    let mut game = Session::start(shell, 80, 24);
    game.wait_for("ready>");
    let started = Instant::now();
    game.type_keys("\"$GAME\" --puzzle\r");
    game.wait_for(FRESH);
    hide(&mut game);
    sleep(PAUSE);
    show(&mut game);
    game.wait_for("mirrors left");
    place(&mut game, '|');
    assert!(seconds(state.path()) <= (started.elapsed() - PAUSE).as_secs());
    game.type_keys("q");
    game.wait_until(|screen| !screen.alternate_screen());
}

#[test]
fn the_clock_stops_during_ctrl_z() {
    let suspend = |game: &mut Session| {
        game.type_keys("\x1a");
        game.wait_for("Stopped");
    };
    assert_clock_stops(suspend, |game| game.type_keys("fg\r"));
}

#[test]
fn the_clock_stops_behind_the_menu() {
    let open_menu = |game: &mut Session| {
        game.type_keys("n");
        game.wait_for("back to the game");
    };
    assert_clock_stops(open_menu, |game| game.type_keys("n"));
}

#[test]
fn the_clock_stops_in_a_window_that_is_too_small() {
    let shrink = |game: &mut Session| {
        game.resize(60, 20);
        game.wait_for("small: 60x20");
    };
    assert_clock_stops(shrink, |game| game.resize(80, 24));
}

#[test]
fn a_window_never_takes_back_the_time_that_another_has_saved() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "", FRESH);
    set_seconds(state.path(), 600);
    place(&mut game, '|');
    assert!(!quit(game).contains("Another window"));
    assert!(seconds(state.path()) >= 600);
}

#[test]
fn the_clock_ticks_without_a_key_and_stays_hidden_in_later_runs() {
    let state = tempdir().unwrap();
    let first_row = |screen: &test_terminal::vt100::Screen| screen.contents_between(0, 52, 0, 80);
    let mut game = start(state.path(), "", FRESH);
    let at_first = first_row(game.screen());
    game.wait_until(|screen| first_row(screen) != at_first);
    assert!(first_row(game.screen()).contains(" 0:"));
    game.type_keys("t");
    game.wait_until(|screen| first_row(screen).trim_end() == "level: easy");
    quit(game);

    let mut game = start(state.path(), "", "mirrors left");
    assert_eq!(first_row(game.screen()).trim_end(), "level: easy");
    game.type_keys("t");
    game.wait_until(|screen| first_row(screen).contains(" 0:"));
}
