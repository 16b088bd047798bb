//! Faults planted in small wrappers round our own tools, each of which the grader must catch.

use crate::{folder_with, xtask, BINARIES};
use std::fs;
use xtask::workspace::Tool;

/// Grades a shell script in which `real` runs our own `tool`, and checks that it leaves no file.
fn grade(tool: Tool, options: &[&str], script: &str) -> (i32, String) {
    let script = format!("real() {{ '{}' \"$@\"; }}\n{script}", BINARIES.path(tool).display());
    let folder = folder_with(&[("wrapper.sh", &script)]);
    let graded = xtask(
        folder.path(),
        &[&["grade", tool.name()], options, &["--", "sh", "wrapper.sh"]].concat(),
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    graded
}

/// The rules that the report gives `label`.
fn rules<'a>(report: &'a str, label: &str) -> Vec<&'a str> {
    report.lines().filter_map(|line| line.strip_prefix(label)).map(str::trim).collect()
}

fn assert_caught(tool: Tool, script: &str, rule: &str) -> String {
    let (status, report) = grade(tool, &[], script);
    assert!(status == 1 && rules(&report, "FAILED").contains(&rule), "{script}\n{report}");
    report
}

/// A `bomberman` that first rewrites its input with `sed`.
fn misreading(edit: &str) -> String {
    format!(r#"[ -f "$1" ] && sed -E '{edit}' "$1" > edited && mv edited "$1"; real "$@""#)
}

#[test]
fn our_own_tools_keep_every_rule() {
    for tool in [Tool::Bomberman, Tool::Laberinto] {
        let (status, report) = grade(tool, &[], r#"real "$@""#);
        assert!(
            status == 0 && report.ends_with(" ok, 0 failed, 0 with a remark, 0 not judged\n"),
            "{report}"
        );
    }
}

#[test]
fn a_command_that_cannot_start_exits_2() {
    let folder = folder_with(&[("not-executable", "")]);
    for arguments in [
        &["bomberman", "--", "./absent"][..],
        &["laberinto", "--", "./not-executable"],
        &["espejos", "--", "sh"],
        &["bomberman"],
    ] {
        assert_eq!(xtask(folder.path(), &[&["grade"], arguments].concat()), (2, String::new()));
    }
}

#[test]
fn wrong_blasts_are_caught() {
    for (script, rule) in [
        (misreading("s/S/B/g"), "an S arm crosses a rock, and leaves it"),
        (misreading("s/F3/F2/g"), "a hit takes one life"),
        (r#"real "$1" "$2" "$4" "$3""#.into(), "X is the column and Y the row"),
        (r#"real "$@" || rm -f "$2"/*"#.into(), "no bomb at the coordinates is an error"),
        (r#"real "$@"; mv "$2"/* "$2"/result.txt"#.into(), "the output has the input's file name"),
    ] {
        assert_caught(Tool::Bomberman, &script, rule);
    }
}

#[test]
fn a_failed_random_board_is_shrunk_and_can_be_repeated() {
    let script = misreading(r"s/([BS][0-9])[0-9]+/\1/g");
    let report = assert_caught(Tool::Bomberman, &script, "a range may have several digits");
    let (_, details) = report.split_once("FAILED      200 random boards").unwrap();
    let block = |name: &str| -> String {
        let lines = details.lines().skip_while(|line| !line.trim().starts_with(name)).skip(1);
        lines
            .map_while(|line| line.strip_prefix(&" ".repeat(16)))
            .map(|line| format!("{line}\n"))
            .collect()
    };
    assert!(block("board").lines().count() <= 3 && block("board").contains("B10"), "{details}");
    assert_ne!(block("expected"), block("actual"));

    let wrapper =
        format!("real() {{ '{}' \"$@\"; }}\n{script}", BINARIES.path(Tool::Bomberman).display());
    let folder = folder_with(&[("wrapper.sh", &wrapper)]);
    let mut shell = std::process::Command::new("sh");
    let repeated =
        shell.current_dir(folder.path()).args(["-c", &block("repeat with")]).output().unwrap();
    assert_eq!(String::from_utf8(repeated.stdout).unwrap(), block("actual"));
}

#[test]
fn other_wording_spacing_and_statuses_are_only_remarks() {
    let script = r#"
        real --lenient "$@" 2>&-; out="$2/${1##*/}"
        sed 's/^ERROR: .*/ERROR: [algo falló]/; s/$/ /' "$out" > litter; cp litter "$out"; echo listo"#;
    let (status, report) = grade(Tool::Bomberman, &[], script);
    assert_eq!((status, rules(&report, "remark").len()), (0, 5), "{report}");

    let (status, report) = grade(Tool::Laberinto, &[], r#"real "$@" 2>&1; exit 0"#);
    assert_eq!((status, rules(&report, "remark").len()), (0, 2), "{report}");
}

#[test]
fn two_lives_for_two_arms_is_only_a_remark() {
    let script =
        r#"if grep -qs '^DR F3$' "$1"; then printf '_ DD\nDR F1\n' > "$2/$1"; else real "$@"; fi"#;
    let (status, report) = grade(Tool::Bomberman, &[], script);
    assert_eq!((status, rules(&report, "remark")), (0, vec!["two arms of one bomb take one life"]));
}

#[test]
fn an_uncaught_error_where_the_original_is_silent_is_only_a_remark() {
    let traceback = r"printf 'Traceback (most recent call last):\n  ...\nFileNotFoundError\n' >&2";
    let script = format!(r#"[ -d "$2" ] || {{ {traceback}; exit 1; }}; real "$@""#);
    let (status, report) = grade(Tool::Bomberman, &[], &script);
    assert_eq!(
        (status, rules(&report, "remark")),
        (0, vec!["a missing output directory is created"])
    );
    assert!(report.contains("crashed: FileNotFoundError"));
}

#[test]
fn a_fatal_signal_fails_even_a_rule_about_manners() {
    let script = r#"real "$@"; grep -qs '^R _$' "$1" && kill -SEGV $$"#;
    assert_caught(Tool::Bomberman, script, "a result prints nothing");
}

#[test]
fn refusing_everything_earns_nothing() {
    let (status, report) = grade(Tool::Laberinto, &[], "echo cannot load >&2; exit 3");
    assert_eq!((status, rules(&report, "ok")), (1, vec![]));
}

#[test]
fn wrong_generators_are_caught() {
    let with_arguments = |edit: &str| format!(r#"real $(printf '%s\n' "$*" | sed -E '{edit}')"#);
    for (script, rule) in [
        (with_arguments("s/-w/-x/; s/-h/-w/; s/-x/-h/"), "a generated non-square maze is valid"),
        (with_arguments("s/-s [0-9]+//"), "a seed gives the same maze again"),
        (with_arguments("s/-s [0-9]+/-s 5/"), "other seeds give other mazes"),
        (with_arguments("s/256/255/"), "a size outside 2 to 255 is refused"),
        (r#"real "$@" && echo"#.into(), "a generated square maze is valid"),
        (r#"[ "${1:--g}" = -g ] && real "$@""#.into(), "arguments come in any order"),
        (r#"real "$@" 2>/dev/null"#.into(), "-w and -h are both required"),
    ] {
        assert_caught(Tool::Laberinto, &script, rule);
    }
}

/// A `laberinto` that generates as ours does, and solves with `script`.
fn solver(script: &str) -> String {
    format!(r#"if [ $# -gt 0 ]; then real "$@"; else {script}; fi"#)
}

#[test]
fn wrong_solvers_are_caught() {
    for (script, rule) in [
        ("real | sed '$d'", "a valid maze gives well-formed SVG"),
        ("real > /dev/null && echo '<svg/>'", "different mazes give different pictures"),
        ("real || echo '<svg/>'", "a maze with no solution is refused"),
        ("head -c 15 | real", "a file with extra bytes is refused"),
        (r#"real --scores | sed '/id="route"/d'"#, "the route is the cheapest"),
    ] {
        assert_caught(Tool::Laberinto, &solver(script), rule);
    }
}

#[test]
fn a_route_that_cannot_be_read_is_not_judged() {
    let (status, report) = grade(Tool::Laberinto, &[], &solver("real --no-solution"));
    assert_eq!((status, rules(&report, "not judged")), (0, vec!["the route is the cheapest"]));
}

#[test]
fn a_hang_a_crash_or_a_flood_fails_its_case_alone() {
    for (misdeed, shown) in [
        ("sleep 600", "still running after 2s"),
        ("kill -SEGV $$", "crashed with signal 11"),
        (
            r#"real "$@"; echo "thread 'main' panicked at src/main.rs" >&2; exit 101"#,
            "crashed: thread",
        ),
        ("yes", "flooded its output"),
        (r#"yes > "$2/$1""#, "flooded its output"),
    ] {
        let script =
            format!(r#"if grep -qs '^B9 DR DD$' "$1"; then {misdeed}; else real "$@"; fi"#);
        let (status, report) = grade(Tool::Bomberman, &["--timeout", "2"], &script);
        assert!(status == 1 && report.contains(shown), "{report}");
        assert_eq!(rules(&report, "FAILED"), ["a ring of deflectors ends"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_always_hangs_is_given_up_on_and_leaves_no_process() {
    let notes = folder_with(&[]);
    let log = notes.path().join("log");
    let script = format!("sleep 600 & a=$!; setsid sleep 600 & printf '/proc/%s\\n' $a $! $$ >> {0}; pwd >> {0}; wait", log.display());
    let (status, report) = grade(Tool::Laberinto, &["--timeout", "0.5"], &script);
    assert_eq!((status, rules(&report, "FAILED").len()), (1, 3), "{report}");
    let traces = fs::read_to_string(log).unwrap();
    assert!(traces.lines().count() >= 4);
    assert_eq!(traces.lines().find(|path| fs::exists(path).unwrap()), None);
}
