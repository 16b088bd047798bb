//! A whole class: each student's trouble stays in that student's row.

use crate::support::{folder_with, grader, script, PLANTED};
use std::fs;

/// A build script that makes the program `run.sh` out of the planted one.
fn building(faults: &str) -> String {
    format!(r#"echo "exec '{}' bomberman '{faults}' \"\$@\"" > run.sh"#, *PLANTED)
}

#[test]
fn each_student_gets_a_report_and_a_row() {
    let folder = folder_with(&[
        ("class/ana/build.sh", &building("")),
        ("class/Muñoz, \"Beto\"/build.sh", &building("joins-whole-input,needs-folder")),
        ("class/=1+1/build.sh", "echo 'no such crate' >&2; exit 101"),
        ("class/007/build.sh", "echo 'sleep 600' > run.sh"),
        ("class/.git/config", ""),
        ("class/list.txt", ""),
        ("class/marks/old.txt", ""),
    ]);
    let options = "class bomberman class --jobs 2 --out class/marks --timeout 2 \
                   --only runs,input-path,new-folder --build";
    let words: Vec<&str> = options.split_whitespace().collect();
    let outcome = grader(&folder, &[&words[..], &["sh build.sh", "--", "sh", "run.sh"]].concat());
    assert_eq!(outcome.status, 1);
    for words in
        ["[4/4] ", "1 with no failure, 2 with failures, 1 not graded", "1 failed input-path"]
    {
        assert!(outcome.stdout.contains(words), "{}", outcome.stdout);
    }

    let read =
        |name: &str| fs::read_to_string(folder.path().join("class/marks").join(name)).unwrap();
    assert_eq!(
        read("class.csv").split("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}student,runs,input-path,new-folder,failures,unjudged,note,score,review,id,mark,comment,computed",
            r#""'007",failed,not judged,not judged,1,2,"runs: still running after 2s",0,"it fails the simplest case: check that this machine can run it",,,,0"#,
            r#""'=1+1",not judged,not judged,not judged,,,"not graded: the build failed: exit status 101: no such crate",,"the program could not be run: see the note, and type a mark",,,,"#,
            r#""ana",ok,ok,ok,0,0,,100,,,,,100"#,
            r#""Muñoz, ""Beto""",ok,failed,remark,1,0,"input-path: there is no file graded-out/graded.txt",50,,,,,50"#,
            "",
        ]
    );
    assert!(read("=1+1.txt").contains("no such crate"));
    assert!(read("ana.txt").ends_with("3 ok, 0 failed, 0 with a remark, 0 not judged\n"));
}

#[test]
fn a_student_with_no_failure_but_a_rule_not_judged_is_pointed_out() {
    let folder = folder_with(&[("class/ana/notes", "")]);
    let words =
        ["class", "laberinto", "class", "--out=out", "--only=walls,solves-rectangles", "--"];
    let command = [&PLANTED, "laberinto", "draws-rows-as-long-as-columns"];
    let outcome = grader(&folder, &[&words[..], &command].concat());
    assert!(outcome.status == 0 && outcome.stdout.contains("look at ana"), "{}", outcome.stdout);
    let table = fs::read_to_string(folder.path().join("out/class.csv")).unwrap();
    assert!(table.contains(r#"ok,not judged,0,1,"solves-rectangles: "#), "{table}");
}

#[test]
fn a_student_with_many_rules_not_judged_is_pointed_out() {
    let folder = folder_with(&[("class/ana/notes", "")]);
    // Every board with a bomb of another range than 1 makes this program stop.
    let script = format!(r#"grep -q '[BS][2-9]' "$1" && exit 1; {}"#, script(""));
    let words = ["class", "bomberman", "class", "--out=out", "--", "sh", "-c", &script, "sh"];
    let stdout = grader(&folder, &words).stdout;
    assert!(stdout.contains("look at ana: a failure kept "), "{stdout}");
}

/// Each build waits for the other's, so they can only finish if they run at once.
#[test]
fn two_jobs_run_side_by_side() {
    let place = folder_with(&[]);
    let meeting = |one: &str, other: &str| {
        let (one, other) = (place.path().join(one), place.path().join(other));
        let wait = format!("for _ in $(seq 3000); do [ -e {other:?} ] && break; sleep 0.01; done");
        format!("touch {one:?}; {wait}; [ -e {other:?} ] && {}", building(""))
    };
    let folder =
        folder_with(&[("a/build.sh", &meeting("a", "b")), ("b/build.sh", &meeting("b", "a"))]);
    let words =
        ["class", "bomberman", ".", "--jobs=2", "--out=out", "--only=runs", "--build=sh build.sh"];
    let outcome = grader(&folder, &[&words[..], &["--", "sh", "run.sh"]].concat());
    assert_eq!(outcome.status, 0, "{}", outcome.stdout);
}

#[test]
fn a_program_that_is_missing_is_not_graded() {
    let folder = folder_with(&[("class/ana/notes", "")]);
    let outcome = grader(&folder, &["class", "laberinto", "class", "--out=out", "--", "./absent"]);
    assert!(outcome.status == 1 && outcome.stdout.contains("ana: not graded: cannot start"));
}
