//! Whole games through a pipe.

use crate::command::{espejos, last_screen, mirrors, play, stderr};
use std::io::Write;

const WON: &str = "Enhorabuena! Has ganado la partida";

fn mark_and_resolve(board: &str) -> String {
    mirrors(board)
        .map(|(row, column, _)| format!("M{row},{column}\n"))
        .chain(["R\n".into()])
        .collect()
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
        let keys = mark_and_resolve(&text);
        let by_seed = last_screen(options, &keys);
        assert!(by_seed.contains(WON));

        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        assert_eq!(last_screen(&["--board", file.path().to_str().unwrap()], &keys), by_seed);
    }
}

#[test]
fn a_rival_wins_only_under_fair_and_is_told_so_otherwise() {
    // The debug board, with its straight mirror slid from 1,3 to 1,4.
    let keys = "SM1,4\nM2,6\nM3,1\nM4,7\nM6,2\nM6,4\nM7,6\nM8,8\nR\n";
    let fair = play(&["--fair"], keys);
    assert!(String::from_utf8(fair.stdout).unwrap().contains(WON) && fair.stderr.is_empty());
    let plain = play(&[], keys);
    assert!(String::from_utf8(plain.stdout).unwrap().contains("Has perdido"));
    assert!(String::from_utf8(plain.stderr).unwrap().contains("--fair"));
}

#[test]
fn a_game_ends_while_its_pipe_is_still_open() {
    for (arguments, keys) in [(&[][..], "SS\n"), (&["--puzzle"], "q")] {
        let mut child = espejos(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(keys.as_bytes()).unwrap();
        assert!(child.wait_with_output().unwrap().status.success());
    }
}

#[test]
fn too_many_keys_are_refused() {
    for (arguments, mib) in [(&[][..], 16), (&["--puzzle"], 1)] {
        let output = play(arguments, &"\0".repeat((mib + 1) << 20));
        assert!(stderr(&output).contains(&format!("over the limit of {mib} MiB")));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

#[test]
fn a_fresh_seed_is_reported_and_deals_the_same_board() {
    for (screen, board, question, keys) in [
        (&[][..], &["--unique", "--mirrors", "5"][..], "", "R\n"),
        (&["--fair"], &[], "N", "R\n"),
        (&["--puzzle"], &[], "", "g"),
        (&["--puzzle"], &["--level", "normal", "--seed", "1"], "n2", "g"),
        (&["--explain"], &["--level", "normal"], "", ""),
    ] {
        let first = play(&[screen, board].concat(), &format!("{question}{keys}"));
        let options =
            stderr(&first).strip_prefix("espejos: to get this board again, use ").unwrap();
        let again = play(&[screen, &Vec::from_iter(options.split_whitespace())].concat(), keys);
        assert_eq!((&again.stdout, stderr(&again)), (&first.stdout, ""), "{options}");
    }
}

#[test]
fn no_seed_is_reported_without_options_or_for_the_debug_board() {
    for (arguments, keys) in [(&[][..], "NR\n"), (&["--assist"], "SS\n"), (&["--assist"], "")] {
        assert_eq!(stderr(&play(arguments, keys)), "");
    }
}

#[test]
fn the_first_locale_variable_that_is_set_picks_the_language() {
    for (variables, last_line) in [
        (["", "", "es_AR.UTF-8"], "nivel: fácil\n"),
        (["", "es", "en_US"], "nivel: fácil\n"),
        (["C.UTF-8", "es_ES", "es_ES"], "level: easy\n"),
        (["", "", "et_EE"], "level: easy\n"),
        (["", "", ""], "level: easy\n"),
    ] {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(variables);
        let output = espejos(&["--explain"]).envs(locale).output().unwrap();
        assert!(output.stdout.ends_with(last_line.as_bytes()), "{variables:?}");
    }
}

#[test]
fn ascii_leaves_no_other_character_on_any_screen() {
    for (options, keys) in [
        ("--assist", "SR\nL3\n"),
        ("--assist", "SL33\n"),
        ("--puzzle --lang es", "1\tv??"),
        ("--puzzle --lang es", "/q"),
        ("--puzzle --lang es", "h"),
        ("--explain --lang es", ""),
    ] {
        let options = Vec::from_iter(options.split(' '));
        assert!(!last_screen(&options, keys).is_ascii());
        assert!(last_screen(&[&options[..], &["--ascii"]].concat(), keys).is_ascii());
    }
}
