//! `verify` fails when it should.

use crate::{folder_with, xtask};
use std::fs;

const BOARD: [(&str, &str); 2] =
    [("bomberman/a/args", "maze.txt out 0 0"), ("bomberman/a/maze.txt", "B1 F2\n_ _")];
const GAME: [(&str, &str); 2] = [("espejos/a/args", ""), ("espejos/a/keys", "SM1,1<CR>")];

#[test]
fn a_run_without_cases_fails() {
    let folder = folder_with(&[]);
    for option in ["--fixtures", "--cases"] {
        let (status, report) = xtask(folder.path(), &["verify", option, "."]);
        assert!(status == 1 && report.ends_with("0 passed, 0 failed\n"), "{report}");
    }
    assert_eq!(xtask(folder.path(), &["verify", "--cases", ".", "--bless"]).0, 2);
}

#[test]
fn only_bless_writes_expected_files_and_every_byte_of_them_counts() {
    let folder = folder_with(&[BOARD, GAME].concat());
    let verify = || xtask(folder.path(), &["verify", "--fixtures", "."]);
    assert!(verify().1.ends_with("0 passed, 2 failed\n"));
    assert!(!folder.path().join("bomberman/a/expected").exists());

    assert_eq!(xtask(folder.path(), &["verify", "--fixtures", ".", "--bless"]).0, 0);
    assert_eq!(verify(), (0, "2 passed, 0 failed\n".into()));

    for (name, wrong, shown) in [
        ("bomberman/a/expected/out/maze.txt", Some("_ F1\r\n_ _\n"), "-_ F1\\r\n+_ F1\n"),
        ("bomberman/a/expected/out/maze.txt", None, "out/maze.txt has no expected file"),
        ("bomberman/a/expected/status", Some("1\n"), "-1\n+0"),
        ("bomberman/a/expected/stderr", Some("oops\n"), "stderr is expected but absent"),
        ("espejos/a/expected/colors.txt", Some("4 12 0B\n"), "-4 12 0B\n+4 12 9B"),
        ("espejos/a/expected/cursor", Some("23 54 hidden\n"), "+23 54 visible"),
    ] {
        let path = folder.path().join(name);
        let set = |bytes: Option<&[u8]>| {
            bytes.map_or_else(|| fs::remove_file(&path), |b| fs::write(&path, b)).unwrap()
        };
        let right = fs::read(&path).ok();
        set(wrong.map(str::as_bytes));
        let (status, report) = verify();
        assert!(
            status == 1 && report.contains(shown) && report.ends_with("1 passed, 1 failed\n"),
            "{report}"
        );
        assert_eq!(fs::read_to_string(&path).ok().as_deref(), wrong);
        set(right.as_deref());
    }
}

#[test]
fn bless_writes_a_pinned_case_once_and_then_refuses_to_change_it() {
    for (name, is_pinned) in [("seed-a", true), ("deal-a", true), ("stored-a", true), ("a", false)]
    {
        let case = format!("laberinto/{name}");
        let folder = folder_with(&[(&format!("{case}/args"), "-g -s 1 -w 2 -h 2")]);
        let bless = || xtask(folder.path(), &["verify", "--fixtures", ".", "--bless"]);
        assert_eq!(bless().0, 0);

        let maze = folder.path().join(case).join("expected/stdout.mze");
        fs::write(&maze, "MAZE of an earlier release").unwrap();
        let (status, report) = bless();
        assert_eq!((status == 1, report.contains("refuses")), (is_pinned, is_pinned), "{report}");
        assert_eq!(fs::read(&maze).unwrap().ends_with(b"release"), is_pinned);
    }
}

#[test]
fn outside_cases_pass_only_with_the_right_answer() {
    let maze = "MAZE\x02\x02\x12\x23\x0d\x3c";
    for (tool, input, answer, status) in [
        ("bomberman", "B1 F2\n_ _", Some("_ F1\n_ _\n"), 0),
        ("bomberman", "B1 F2\n_ _", Some("_ F2\n_ _\n"), 1),
        ("bomberman", "B1 F2\n_ _", Some("ERROR:\n"), 1),
        ("bomberman", "_ F2\n_ _", Some("ERROR:\n"), 0),
        ("bomberman", "B1 F2\n_ _", None, 1),
        ("laberinto", maze, Some("score 10\n"), 0),
        ("laberinto", maze, Some("score 1\n"), 1),
        ("laberinto", maze, Some("invalid: no\n"), 1),
        ("laberinto", "MAZE", Some("invalid: short\n"), 0),
    ] {
        let names =
            ["args", "maze.txt", "maze.mze", "expected.txt"].map(|name| format!("{tool}/a/{name}"));
        let files: Vec<_> = names
            .iter()
            .map(String::as_str)
            .zip(["0 0", input, input].into_iter().chain(answer))
            .collect();
        let (actual, report) = xtask(folder_with(&files).path(), &["verify", "--cases", "."]);
        assert_eq!(actual, status, "{input:?} {answer:?}\n{report}");
    }
}
