//! Grading a class again loses nothing that a person wrote in the folder of results.

use crate::support::{folder_with, grader, outcome_of, Outcome, GRADER, PLANTED};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Grades every student in `folder` as a program with `faults`.
fn grade(folder: &Path, faults: &str) -> Outcome {
    let words = ["class", "bomberman", "class", "--only=piercing", "--out=out", "--"];
    grader(folder, &[&words[..], &[&PLANTED, "bomberman", faults]].concat())
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join("out").join(name)).unwrap()
}

fn comment_on(folder: &Path, name: &str) {
    fs::write(folder.join("out").join(name), read(folder, name) + "Well done").unwrap();
}

#[test]
fn an_edited_file_stays_until_its_result_changes_and_is_then_set_aside() {
    let folder = folder_with(&[("class/ana/a", ""), ("class/beto/a", "")]);
    let folder = folder.path();
    grade(folder, "");
    for (number, faults, next_faults) in [(1, "", "never-pierces"), (2, "never-pierces", "")] {
        comment_on(folder, "ana.txt");
        comment_on(folder, "class.csv");
        assert!(!grade(folder, faults).stdout.contains("kept"));
        assert!(read(folder, "ana.txt").ends_with("Well done"));

        let stdout = grade(folder, next_faults).stdout;
        assert_eq!(stdout.matches("kept the earlier file as out/earlier-marks/").count(), 2);
        for name in ["ana.txt", "class.csv"] {
            assert!(read(folder, &format!("earlier-marks/{number}/{name}")).ends_with("Well done"));
        }
        assert_eq!(read(folder, "ana.txt"), read(folder, "beto.txt"));
        assert_eq!(read(folder, "class.csv").contains("failed"), !next_faults.is_empty());
    }
}

#[test]
fn files_of_unknown_origin_and_the_results_of_a_student_who_left_are_kept() {
    let files =
        [("class/ana/a", ""), ("class/beto/a", ""), ("out/ana.txt", "7"), ("out/plan.txt", "8")];
    let folder = folder_with(&files);
    let folder = folder.path();
    grade(folder, "");
    assert_eq!(read(folder, "earlier-marks/1/ana.txt"), "7");

    fs::remove_dir_all(folder.join("class/beto")).unwrap();
    grade(folder, "");
    assert!(!folder.join("out/beto.txt").exists() && !read(folder, "class.csv").contains("beto"));
    assert!(read(folder, "earlier-marks/2/beto.txt").contains("1 ok"));
    assert!(read(folder, "earlier-marks/2/class.csv").contains("beto"));
    assert_eq!(read(folder, "plan.txt"), "8");
}

#[test]
fn an_interruption_leaves_the_last_results_whole() {
    let folder = folder_with(&[("class/ana/a", ""), ("class/beto/last", "")]);
    let folder = folder.path();
    grade(folder, "");
    let results = || ["ana.txt", "beto.txt", "class.csv"].map(|name| read(folder, name));
    let before = results();
    // The first student is done, with a new result, when the second one's build stops the grader.
    let build = "--build=[ ! -e last ] || { kill -TERM $PPID; sleep 60; }";
    let words = ["class", "bomberman", "class", "--jobs=1", "--out=out", build, "--", "true"];
    assert_eq!(outcome_of(Command::new(GRADER).current_dir(folder).args(words)).status, 130);
    assert_eq!(results(), before);
}
