//! A student's build and program get neither the teacher's environment nor the real files.

use crate::support::{folder_with, grader, outcome_of, Graded, GRADER, PLANTED};
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

#[test]
fn a_variable_is_passed_only_when_it_is_named() {
    let folder = folder_with(&[("class/ana/notes", "")]);
    let show = r#"echo "[$TOKEN] [$COURSE] [$(ls -A "$HOME")]"; exit 1"#;
    let stdout = |words: &[&str]| {
        let mut grader = Command::new(GRADER);
        grader.current_dir(&folder).env("HOME", folder.path()).args(words);
        grader.env("TOKEN", "secret").env("COURSE", "algorithms");
        outcome_of(grader.args(["--env=COURSE", "--", "sh", "-c", show])).stdout
    };
    let mut reports = vec![stdout(&["bomberman"])];
    for build in ["true", show] {
        stdout(&["class", "bomberman", "class", "--out=out", "--build", build]);
        reports.push(fs::read_to_string(folder.path().join("out/ana.txt")).unwrap());
    }
    for report in reports {
        assert!(report.contains("[] [algorithms] []"), "{report}");
    }
}

#[test]
fn a_program_that_cleans_up_deletes_no_real_file() {
    let script = format!(
        r#"rm -f data/* inner/* outer/* "${{0%/*}}/old"; echo >> log; exec '{}' bomberman '' "$@""#,
        *PLANTED
    );
    let kept = ["class/ana/data/a", "class/ana/more/b", "class/ana/old", "class/ana/log", "far/c"];
    let folder = folder_with(
        &[&kept.map(|name| (name, "kept"))[..], &[("class/ana/run", &script)]].concat(),
    );
    let ana = folder.path().join("class/ana");
    symlink(ana.join("more"), ana.join("inner")).unwrap();
    symlink("../../far", ana.join("outer")).unwrap();
    symlink(".", ana.join("circle")).unwrap();
    symlink("nothing", ana.join("dangling")).unwrap();

    for script in ["./run", "../ana/run", ana.join("run").to_str().unwrap()] {
        Graded::new(&ana, "bomberman", "--only runs", &["sh", script]).has("ok", &["runs"]);
    }
    let build = "--build=cat outer/c circle/inner/b && echo > dangling && rm -r more/b old";
    let words =
        ["class", "bomberman", "class", "--only=runs", "--out=out", build, "--", "sh", "./run"];
    assert_eq!(grader(&folder, &words).status, 0);
    for name in kept {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "kept");
    }
    assert!(!ana.join("nothing").exists());
}

/// Both packages have one name, and their files are older than any build. In one folder, cargo would
/// take the first one's program for both.
#[test]
fn each_student_is_graded_on_a_program_built_from_their_own_source() {
    let manifest = "[package]\nname = 'bomberman'\nversion = '0.1.0'\nedition = '2021'";
    let right = format!(
        r#"fn main() {{
            let words = std::env::args().skip(1);
            std::process::Command::new({:?}).args(["bomberman", ""]).args(words).status().unwrap();
        }}"#,
        *PLANTED
    );
    let folder = folder_with(&[
        ("class/ana/Cargo.toml", manifest),
        ("class/ana/src/main.rs", &right),
        ("class/beto/Cargo.toml", manifest),
        ("class/beto/src/main.rs", "fn main() {}"),
    ]);
    let shared = folder.path().join("shared");
    let configuration = format!("[build]\ntarget-dir = {shared:?}\nbuild-dir = {shared:?}");
    limited_run::write_file(folder.path(), "cargo/config.toml", configuration.as_bytes()).unwrap();
    let mut grader = Command::new(GRADER);
    grader.current_dir(&folder).env("CARGO_TARGET_DIR", &shared);
    grader.env("CARGO_HOME", folder.path().join("cargo"));
    grader.args(["class", "bomberman", "class", "--only=runs", "--jobs=1", "--out=out"]);
    grader.args(["--build=cargo build --offline", "--", "target/debug/bomberman"]);
    let stdout = outcome_of(&mut grader).stdout;
    assert!(stdout.contains("ana: 1 ok") && stdout.contains("beto: 0 ok, 1 failed"), "{stdout}");
    assert!(!shared.exists() && !folder.path().join("class/ana/target").exists());
}

#[test]
fn a_program_that_came_with_the_submission_is_not_taken_for_a_built_one() {
    let script = format!(r#"exec '{}' bomberman '' "$@""#, *PLANTED);
    let folder = folder_with(&[("ana/target/.rustc_info.json", ""), ("ana/target/run", &script)]);
    let status = |build: &[&str]| {
        let words = ["class", "bomberman", ".", "--only=runs", "--out=out"];
        grader(&folder, &[&words, build, &["--", "sh", "target/run"]].concat()).status
    };
    assert_eq!((status(&[]), status(&["--build=true"])), (0, 1));
}

#[test]
fn a_huge_folder_is_refused_before_it_is_copied() {
    let folder = folder_with(&[]);
    fs::File::create(folder.path().join("film")).unwrap().set_len(2 << 30).unwrap();
    let outcome = grader(&folder, &["bomberman", "--", "true"]);
    assert!(outcome.status == 2 && outcome.stderr.contains("over 1 GiB"), "{}", outcome.stderr);
}

#[test]
fn cargos_intermediate_files_are_copied_only_if_they_fit() {
    let script = format!(r#"[ -e target/debug/deps ] && exec '{}' bomberman '' "$@""#, *PLANTED);
    let files = [("target/.rustc_info.json", ""), ("target/debug/run", &script)];
    let folder = folder_with(&[&files[..], &[("target/debug/deps/library", "")]].concat());
    let graded = || Graded::new(folder.path(), "bomberman", "--only runs", &["sh", files[1].0]);
    graded().has("ok", &["runs"]);
    let library = fs::File::create(folder.path().join("target/debug/deps/library")).unwrap();
    library.set_len(2 << 30).unwrap();
    graded().fails_only("runs", "there is no file");
}

#[test]
fn no_other_user_can_enter_the_copy_or_the_folder_of_a_run() {
    let folder = folder_with(&[]);
    let show = r#"ls -ld "$HOME/.." "$TMPDIR" | cut -c 1-10"#;
    let report = grader(&folder, &["bomberman", "--only=runs", "--", "sh", "-c", show]).stdout;
    assert_eq!(report.matches("drwx------\n").count(), 2, "{report}");
}
