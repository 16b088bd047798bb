//! Whole games through a pipe.

use crate::session::{command, Session, ESPEJOS};
use espejos::{deal, deduction, Board, CellSet};
use std::io::Write;
use std::process::{Command, Output, Stdio};

const WON: &str = "Enhorabuena! Has ganado la partida";

/// Plays `keys`, which end the game, with the pipe still open.
fn play(arguments: &[&str], keys: &str) -> Output {
    let piped = Stdio::piped;
    let mut child = Command::new(ESPEJOS)
        .args(arguments)
        .stdin(piped())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(keys.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output
}

fn last_screen(arguments: &[&str], keys: &str) -> String {
    String::from_utf8(play(arguments, keys).stdout).unwrap()
}

fn mark_and_resolve(cells: CellSet) -> String {
    cells.iter().map(|cell| format!("M{cell}\n")).chain(["R\n".into()]).collect()
}

#[test]
fn keys_mean_the_same_however_they_were_saved() {
    let clean = last_screen(&["--assist"], "SL1\nM2,2\nS\n");
    for keys in [
        "SL1\rM2,2\rS\r",
        "\u{feff}S\r\nL1\r\n\r\nM2,2\r\nS\r\n",
        "sl1\nm2,2\nS\n",
        "SL9\x081\nM2,3\x7f2\nS\n",
        "SL\x1b[A\x1b[1;5D\x1bOPñ1\x1b\nM2,2\nS\n",
    ] {
        assert_eq!(last_screen(&["--assist"], keys), clean, "{keys:?}");
    }
}

#[test]
fn random_mode_deals_20_mirrors_and_not_the_same_twice() {
    let mirrors = || -> String {
        let screen = last_screen(&[], "NR\n");
        let rows = screen.lines().skip(4).step_by(2).take(8);
        rows.flat_map(|row| row.chars().skip(12).step_by(4).take(8)).collect()
    };
    assert_eq!(mirrors().chars().filter(|&cell| cell != ' ').count(), 20);
    assert_ne!(mirrors(), mirrors());
}

#[test]
fn a_dealt_board_is_the_one_that_its_seed_and_its_file_play() {
    for options in [&["--seed", "7"][..], &["--seed", "7", "--unique", "--mirrors", "10"]] {
        let text = last_screen(&[options, &["--deal"]].concat(), "");
        let keys = mark_and_resolve(text.parse::<Board>().unwrap().cells());
        let by_seed = last_screen(options, &keys);
        assert!(by_seed.contains(WON));

        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        assert_eq!(last_screen(&["--board", file.path().to_str().unwrap()], &keys), by_seed);
    }
}

#[test]
fn a_rival_wins_only_under_fair_and_is_told_so_otherwise() {
    let rival = deduction::rival(&deal::random(9, 3).unwrap()).unwrap();
    let keys = mark_and_resolve(rival.cells());
    let fair = play(&["--seed", "3", "--mirrors", "9", "--fair"], &keys);
    assert!(String::from_utf8(fair.stdout).unwrap().contains(WON) && fair.stderr.is_empty());
    let plain = play(&["--seed", "3", "--mirrors", "9"], &keys);
    assert!(String::from_utf8(plain.stdout).unwrap().contains("Has perdido"));
    assert!(String::from_utf8(plain.stderr).unwrap().contains("--fair"));
}

#[test]
fn piped_keys_give_a_coloured_screen_on_a_terminal() {
    let script = r#"printf 'SM1,1\n' | "$0""#;
    let mut session = Session::start(command("sh", &["-c", script, ESPEJOS]), 80, 25);
    assert_eq!(session.finish(), 0);
    assert_eq!(session.cell(4, 12).bgcolor(), vt100::Color::Idx(12));
}

#[test]
fn endless_input_is_refused() {
    for (script, status) in [(r#""$0" < /dev/zero"#, 1), (r#""$0" --board /dev/zero"#, 2)] {
        let output = Command::new("sh").args(["-c", script, ESPEJOS]).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("over the limit"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0));
    }
}
