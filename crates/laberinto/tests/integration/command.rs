//! What golden files cannot show: the clock, terminals, pipes and endless input.

use crate::{run, LABERINTO};
use std::process::{Command, Output};
use test_terminal::{CommandBuilder, Terminal};

/// Runs a shell script in which `"$0"` is `laberinto`.
fn shell(script: &str) -> Output {
    Command::new("sh").args(["-c", script, LABERINTO]).output().unwrap()
}

/// The status and the output of a run whose three streams are a terminal.
fn in_terminal(arguments: &str) -> (u32, String) {
    let mut command = CommandBuilder::new(LABERINTO);
    command.args(arguments.split_whitespace());
    let mut terminal = Terminal::start(command, 80, 24);
    (terminal.wait().unwrap(), String::from_utf8(terminal.written.clone()).unwrap())
}

#[test]
fn the_clock_seeds_a_maze_that_verbose_can_make_again() {
    let first = run("-g -w 20 -h 20 --verbose", b"");
    let stderr = String::from_utf8(first.stderr).unwrap();
    let seed = stderr.strip_prefix("seed ").unwrap();
    assert_eq!(run(&format!("-g -w 20 -h 20 -s {seed}"), b"").stdout, first.stdout);
    assert_ne!(run("-g -w 20 -h 20", b"").stdout, first.stdout);
}

#[test]
fn drawing_a_new_maze_equals_drawing_its_file() {
    for format in ["svg", "text", "json", "tiles", "mze"] {
        let file = run("-g -s 8 -w 9 -h 7", b"").stdout;
        let direct = run(&format!("-g -s 8 -w 9 -h 7 --format {format}"), b"");
        assert_eq!(direct, run(&format!("--format {format}"), &file));
    }
}

#[test]
fn a_terminal_is_neither_waited_for_nor_sent_binary() {
    for (arguments, advice) in
        [("", "usage:"), ("--check", "usage:"), ("-g -w 5 -h 5", "redirect it with >")]
    {
        let (status, text) = in_terminal(arguments);
        assert!(status == 2 && text.contains(advice) && !text.contains("MAZE"), "{text}");
    }
    assert_eq!(in_terminal("-g -w 5 -h 5 --format text").0, 0);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let output = shell(r#"("$0" -g -w 255 -h 255 --format text; echo $? >&2) | head -n 1"#);
    assert_eq!(output.stderr, b"0\n");
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_and_failing_streams_are_errors() {
    for (script, cause) in [
        (r#""$0" < /dev/zero"#, "not a .mze file"),
        (r#"(printf 'MAZE\377\377'; cat /dev/zero) | "$0""#, "extra bytes at byte 65031"),
        (r#""$0" --from tiles < /dev/zero"#, "limit of 1.5 MiB"),
        (r#""$0" < /"#, "cannot read stdin"),
        (r#""$0" -g -w 2 -h 2 > /dev/full"#, "cannot write to stdout"),
    ] {
        let output = shell(script);
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}
