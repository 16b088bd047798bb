//! Grading a class again runs only what changed, and loses nothing that a person wrote.

use crate::support::{assert_has, folder_with, grader, outcome_of, Outcome, GRADER, PLANTED};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Grades every student in `folder` as a program with `faults`.
fn grade(folder: &Path, faults: &str) -> Outcome {
    let words = ["class", "bomberman", "class", "--only=input-path", "--out=out", "--"];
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
    for (number, faults, next_faults) in
        [(1, "", "joins-whole-input"), (2, "joins-whole-input", "")]
    {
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

#[test]
fn each_line_says_why_a_student_is_run_again_and_what_changed() {
    let rubric = ("points", "runs = 3\ninput-path = 1");
    let folder = folder_with(&[("class/ana/a", ""), rubric]);
    let grade = |options: &str| {
        let words = "class bomberman class --out=out --only=runs,input-path".split(' ');
        let command = ["--", &PLANTED, "bomberman", "joins-whole-input"];
        grader(&folder, &Vec::from_iter(words.chain(options.split_whitespace()).chain(command)))
            .stdout
    };
    assert_has(&grade(""), &["; score 50\n"]);
    let stdout = grade("");
    assert!(stdout.contains("; score 50 (unchanged)\n") && !stdout.contains("may have changed"));
    assert_has(
        &grade("--skip=input-path"),
        &[
            "; score 100 (run again, since --only or --skip changed; before: score 50)",
            "the last grading had `--only runs,input-path --timeout 10`, and this one has \
             `--only runs,input-path --skip input-path --timeout 10`",
        ],
    );
    assert_has(
        &grade(""),
        &["before: score 100)", "the last grading had `--only runs,input-path --skip"],
    );
    fs::write(folder.path().join("class/ana/a"), "new").unwrap();
    assert_has(&grade(""), &["; score 50 (run again, since the student's files changed)"]);
    assert_has(&grade("--fresh"), &["(run again, since --fresh was given)"]);
    assert_has(
        &grade("--rubric=points"),
        &["; score 75 (not run again; before: score 50)", "the rubric is not"],
    );
}

#[test]
fn only_what_changed_is_run_again() {
    let script = format!(r#"exec '{}' bomberman joins-whole-input "$@""#, *PLANTED);
    let files = [("class/ana/name", "a"), ("class/beto/name", "b"), ("run.sh", &script)];
    let folder = folder_with(&[&files[..], &[("points", "runs = 3\ninput-path = 1")]].concat());
    let folder = folder.path();
    let (log, stop) = (folder.join("log"), folder.join("stop"));
    let build = format!(
        "--build=cat name >> {log:?}; grep b name || exit 0; cd {folder:?}; \
         if rm stop; then kill $PPID; sleep 60; fi"
    );
    // Gives the first letters of the students who were built.
    let built = |option: &str| {
        fs::write(&log, "").unwrap();
        let words = ["class", "bomberman", "class", "--only=runs,input-path", "--jobs=1"];
        let rest = ["--out=out", &build, option, "--", "sh", "../../run.sh"];
        grader(folder, &[&words[..], &rest].concat());
        fs::read_to_string(&log).unwrap()
    };
    let usual = "--timeout=10";
    fs::write(&stop, "").unwrap();
    assert_eq!([built(usual), built(usual)], ["ab", "b"], "it goes on after an interruption");
    let report = read(folder, "ana.txt");
    assert_eq!((built(usual), read(folder, "ana.txt")), (String::new(), report));

    assert_eq!(built("--rubric=points"), "");
    assert!(read(folder, "ana.txt").starts_with("Score: 75 "));
    fs::write(folder.join("class/ana/name"), "a").unwrap();
    fs::write(folder.join("class/beto/name"), "B").unwrap();
    assert_eq!(built(usual), "B");
    fs::write(folder.join("run.sh"), script + " # The teacher's script changed.").unwrap();
    assert_eq!([built(usual), built("--fresh"), built("--timeout=11")], ["aB"; 3]);
}

#[test]
fn another_grader_trusts_no_record() {
    let folder = folder_with(&[("class/ana/a", "")]);
    let words = ["class", "bomberman", "class", "--only=runs", "--out=out", "--"];
    let words = [&words[..], &[&PLANTED, "bomberman", ""]].concat();
    let other = folder.path().join("grader");
    // A copy that another process makes is never open for writing in this one.
    assert!(Command::new("cp").arg(GRADER).arg(&other).status().unwrap().success());
    let is_unchanged = |grader: &Path| {
        let outcome = outcome_of(Command::new(grader).current_dir(&folder).args(&words));
        outcome.stdout.contains("(unchanged)")
    };
    assert_eq!([GRADER.as_ref(), GRADER.as_ref(), &*other].map(is_unchanged), [false, true, false]);
}

#[test]
fn a_program_that_fails_its_first_rule_is_flagged_and_tried_again() {
    let folder = folder_with(&[("class/ana/a", "")]);
    let library = folder.path().join("library");
    let script = format!(r#"cd {library:?} && cd - && exec '{}' bomberman '' "$@""#, *PLANTED);
    let words =
        ["class", "bomberman", "class", "--only=output-file", "--out=out", "--", "sh", "-c"];
    let grade = || grader(&folder, &[&words[..], &[&script, "sh"]].concat()).stdout;
    assert!(grade().contains("look at ana: it fails the simplest case"));
    fs::create_dir(&library).unwrap();
    let stdout = grade();
    assert!(stdout.contains("score 100") && !stdout.contains("look at"), "{stdout}");
}

#[test]
fn a_program_that_fails_its_first_rule_but_passes_most_is_not_run_again() {
    let folder = folder_with(&[("class/ana/a", "")]);
    let words =
        ["class", "bomberman", "class", "--only=runs,output-file,input-path", "--out=out", "--"];
    let grade = || grader(&folder, &[&words[..], &[&PLANTED, "bomberman", "needs-crlf"]].concat());
    assert_has(&grade().stdout, &["2 ok, 1 failed"]);
    assert_has(&grade().stdout, &["(unchanged)"]);
}

#[test]
fn the_last_rubric_is_used_until_another_is_given() {
    let rubrics = [("a", "runs = 3\ninput-path = 1"), ("b", "runs = 1\ninput-path = 3")];
    let folder = folder_with(&[rubrics[0], rubrics[1], ("class/ana/a", "")]);
    for (option, score) in
        [("--jobs=1", 50), ("--rubric=a", 75), ("--jobs=1", 75), ("--rubric=b", 25)]
    {
        let words = ["class", "bomberman", "class", "--only=runs,input-path", "--out=out", option];
        grader(
            &folder,
            &[&words[..], &["--", &PLANTED, "bomberman", "joins-whole-input"]].concat(),
        );
        assert!(
            read(folder.path(), "ana.txt").starts_with(&format!("Score: {score} ")),
            "{option}"
        );
    }
}

/// The program leaves its temporary folder on a file system that has no free space.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_stops_the_class_and_gives_no_mark() {
    let folder = folder_with(&[("class/ana/a", "")]);
    let words = ["class", "bomberman", "class", "--only=runs", "--out=out", "--"];
    let fill = r#"rm -r "$TMPDIR"; ln -s /proc/self/ns "${TMPDIR%/}""#;
    let outcome = grader(&folder, &[&words[..], &["sh", "-c", fill]].concat());
    assert!(
        outcome.status == 2 && outcome.stderr.contains("under 64 MiB free"),
        "{}",
        outcome.stderr
    );
    assert!(!folder.path().join("out/class.csv").exists());
}
