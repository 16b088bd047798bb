//! However the game ends or pauses, the terminal is restored.

use crate::session::{command, Session, ESPEJOS, PROMPT};
use portable_pty::{native_pty_system, PtySize};
use rustix::process::Signal;
use std::io::Read;

#[test]
fn the_last_screen_stays_with_the_cursor_on_a_fresh_line() {
    for (keys, last_line) in
        [("R\r", "Has perdido la partida".to_owned()), ("S\r", format!("{PROMPT} S"))]
    {
        let mut game = Session::debug_game(&[]);
        game.type_keys(keys);
        assert_eq!(game.finish(), 0);
        assert_eq!(game.screen().contents_between(22, 0, 22, 80).trim(), last_line);
        assert_eq!(game.screen().cursor_position(), (23, 0));
        assert!(game.screen().contents().contains("L1  L2  L3"));
    }
}

#[test]
fn ctrl_c_quits_with_130() {
    let mut game = Session::debug_game(&["--assist"]);
    game.type_keys("L1\x03");
    assert_eq!(game.finish(), 130);
}

#[test]
fn fatal_signals_restore_the_terminal() {
    for (signal, status) in
        [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131)]
    {
        let mut game = Session::debug_game(&["--assist"]);
        game.signal(signal);
        assert_eq!(game.finish(), status);
    }
}

/// A terminal that is not the controlling one sends no SIGHUP when it closes.
#[test]
fn a_closed_terminal_ends_the_process() {
    for controlling in [true, false] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = command(ESPEJOS, &[]);
        command.set_controlling_tty(controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut screen = pair.master.try_clone_reader().unwrap();
        let mut seen = Vec::new();
        while !seen.ends_with(b"(S/N)") {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
        drop((screen, pair));
        assert_eq!(child.wait().unwrap().exit_code(), 129);
    }
}

/// A game that was started by `command_line` in an interactive shell, and suspended with `L1` on its line.
fn suspended_game(command_line: &str) -> Session {
    let mut shell = command("bash", &["--norc", "--noprofile", "-i"]);
    shell.env("PS1", "ready> ");
    shell.env("HISTFILE", "");
    shell.env("LC_ALL", "C");
    shell.env("GAME", ESPEJOS);
    let mut session = Session::start(shell, 80, 24);
    session.wait_for("ready>");
    session.type_keys(&format!("{command_line}\r"));
    session.choose_debug_board();
    session.type_keys("L1\x1a");
    session.wait_for("Stopped");
    session.assert_screen_restored();
    session
}

#[test]
fn ctrl_z_and_fg_bring_the_game_back_even_inside_a_script() {
    let mut session = suspended_game(r#"sh -c '"$GAME" --assist; true'"#);
    session.type_keys("fg\r");
    session.wait_for_line("L1");
    session.click(1, 16);
    session.wait_for("L2 → L27");
    session.type_keys("S\r");
    session.wait_until(|screen| {
        !screen.alternate_screen() && screen.contents().trim_end().ends_with("ready>")
    });
}

#[test]
fn a_suspended_game_can_be_killed() {
    let mut session = suspended_game(r#""$GAME" --assist"#);
    session
        .type_keys("pid=$(jobs -p); kill %1; while kill -0 $pid 2>&-; do :; done; echo gone-$?\r");
    session.wait_for("gone-0");
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze_the_game() {
    let mut game = Session::debug_game(&[]);
    game.type_keys("L\x1a1");
    game.wait_for_line("L1");
}

/// Of the first 150 seeds, this one takes the longest to deal.
#[test]
fn a_slow_deal_says_so_and_ctrl_c_stops_it() {
    let mut game =
        Session::start(command(ESPEJOS, &["--unique", "--mirrors", "20", "--seed", "43"]), 80, 24);
    game.wait_for("Buscando un tablero");
    game.type_keys("\x03");
    assert_eq!(game.finish(), 130);
}

#[test]
fn a_bad_option_leaves_the_screen_untouched() {
    let mut game = Session::start(command(ESPEJOS, &["--mirrors", "33"]), 80, 24);
    assert_eq!(game.finish(), 2);
    assert!(!game.written.contains(&0x1b));
}

#[test]
#[cfg(target_os = "linux")]
fn a_waiting_game_is_asleep() {
    let game = Session::debug_game(&[]);
    let is_asleep = |thread: std::io::Result<std::fs::DirEntry>| {
        std::fs::read_to_string(thread.unwrap().path().join("status"))
            .unwrap()
            .contains("(sleeping)")
    };
    let all_asleep =
        || std::fs::read_dir(format!("/proc/{}/task", game.pid())).unwrap().all(is_asleep);
    // A thread that spins is never seen asleep, however often one looks.
    assert!((0..100_000).any(|_| (0..50).all(|_| all_asleep())));
}
