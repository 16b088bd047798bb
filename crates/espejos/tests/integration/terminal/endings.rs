//! However the game ends or pauses, the terminal is restored.

use super::session::{command, Session, ESPEJOS, PROMPT};
use rustix::process::{kill_process, Pid, Signal};
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use test_terminal::portable_pty::{native_pty_system, PtySize};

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
    for signal in
        [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT, Signal::USR1, Signal::ALARM]
    {
        let mut game = Session::debug_game(&["--assist"]);
        game.signal(signal);
        assert_eq!(game.finish(), 128 + signal.as_raw() as u32);
    }
}

#[test]
fn ctrl_c_works_after_an_unfinished_escape_sequence() {
    for unfinished in ["\x1b", "\x1b[1", "\x1bO", "\x1b[<0;3", "\x1b[M", "\x1b[200~L"] {
        let mut game = Session::debug_game(&[]);
        game.type_keys(&format!("{unfinished}\x03"));
        assert_eq!(game.finish(), 130, "{unfinished:?}");
    }
}

#[test]
fn sigterm_and_ctrl_c_are_obeyed_while_the_output_is_stalled() {
    for status in [143, 130] {
        let mut game = Session::debug_game(&[]);
        game.stall();
        game.type_keys("L1\r");
        if status == 143 {
            game.signal(Signal::TERM);
        } else {
            game.type_keys("\x03");
        }
        assert_eq!(game.status(), status);
        assert!(game.has_its_first_modes());
    }
}

/// More keys than a pipe holds go first, so that the game is reading them when the signal comes.
#[test]
fn nohup_keeps_a_hang_up_from_ending_the_game() {
    let mut command = Command::new("nohup");
    command.arg(ESPEJOS).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut game = command.spawn().unwrap();
    let mut keys = game.stdin.take().unwrap();
    keys.write_all(&[0; 1 << 20]).unwrap();
    kill_process(Pid::from_child(&game), Signal::HUP).unwrap();
    keys.write_all(b"SS\n").unwrap();
    assert_eq!(game.wait_with_output().unwrap().status.code(), Some(0));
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

/// A game that was started by `command_line` in an interactive shell, with `L1` on its line.
fn game_in_a_shell(command_line: &str) -> Session {
    let mut shell = command("bash", &["--norc", "--noprofile", "-i"]);
    shell.env("PS1", "ready> ");
    shell.env("HISTFILE", "");
    shell.env("GAME", ESPEJOS);
    let mut session = Session::start(shell, 80, 24);
    session.wait_for("ready>");
    session.type_keys(&format!("{command_line}\r"));
    session.choose_debug_board();
    session.type_keys("L1");
    session.wait_for_line("L1");
    session
}

/// The same after Ctrl-Z, which comes in the middle of an escape sequence.
fn suspended_game(command_line: &str) -> Session {
    let mut session = game_in_a_shell(command_line);
    session.type_keys("\x1b[1\x1a");
    session.wait_for("Stopped");
    session.assert_screen_restored();
    session
}

#[test]
fn sigtstp_from_outside_gives_the_terminal_back_until_fg() {
    let mut session = game_in_a_shell(r#""$GAME" --assist"#);
    session.signal_foreground(Signal::TSTP);
    session.wait_for("Stopped");
    session.assert_screen_restored();
    session.type_keys("fg\r");
    session.wait_for_line("L1");
    session.type_keys("\x03");
    session.wait_until(|screen| !screen.alternate_screen());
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
fn a_dumb_terminal_gets_no_escapes() {
    for (script, status, text) in [
        (r#""$0""#, 2, "TERM=dumb"),
        (r#""$0" --puzzle"#, 2, "TERM=dumb"),
        (r#"echo S | "$0""#, 0, "L1  L2"),
    ] {
        let mut command = command("sh", &["-c", script, ESPEJOS]);
        command.env("TERM", "dumb");
        let mut game = Session::start(command, 80, 30);
        assert_eq!(game.finish(), status);
        assert!(game.screen().contents().contains(text) && !game.written.contains(&0x1b));
    }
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
