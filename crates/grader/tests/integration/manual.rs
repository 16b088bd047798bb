//! The commands in `docs/grading.md` work, and print what it shows.

use crate::support::{folder_with, outcome_of, put, rust_main, script, zipped, GRADER, MANIFEST};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n\
                         Participant 1,Ana Álvarez,,10.00,-\n";

/// Each command of the `sh` and `console` blocks, with the lines that are shown under it.
fn commands(manual: &str) -> Vec<(&str, Vec<&str>)> {
    let mut commands = Vec::new();
    for block in manual.split("```").skip(1).step_by(2) {
        let (language, lines) = block.split_once('\n').unwrap();
        for line in lines.lines() {
            match (language, line.strip_prefix("$ ")) {
                ("sh", _) => commands.push((line, Vec::new())),
                ("console", Some(command)) => commands.push((command, Vec::new())),
                ("console", None) => commands.last_mut().unwrap().1.push(line),
                _ => {}
            }
        }
    }
    commands
}

/// Whether `line` is what the manual has `shown`, in which `...` stands for any text.
fn matches(line: &str, shown: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return line == shown };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).filter_map(|index| line.get(index..)).any(|end| matches(end, rest))
}

#[test]
fn the_manuals_commands_print_what_it_shows() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");
    if !Path::new(path).exists() {
        // The test harness hides what `eprintln!` prints, but not this.
        return writeln!(io::stderr(), "skipped: this package has no docs/ to test").unwrap();
    }
    let manual = fs::read_to_string(format!("{path}/grading.md")).unwrap();
    let (right, wrong) = (rust_main(""), rust_main("never-pierces"));
    let folder = folder_with(&[
        ("grades.csv", WORKSHEET),
        ("project/Cargo.toml", MANIFEST),
        ("project/src/main.rs", &wrong),
        ("scripts/ana/run.sh", &script("")),
    ]);
    let project = |main: &str| zipped(&[("tp/Cargo.toml", MANIFEST), ("tp/src/main.rs", main)]);
    let download = zipped(&[
        ("Ana Álvarez_1_assignsubmission_file/tp.zip", project(&right)),
        ("Beto Benítez_2_assignsubmission_file/tp.zip", project(&wrong)),
        ("Carla de la Cruz_3_assignsubmission_file/tp.zip", project("fn main() { x }")),
    ]);
    put(&folder, "download.zip", &download);

    let programs = Path::new(GRADER).parent().unwrap().display();
    let search_path = format!("{programs}:{}", env::var("PATH").unwrap());
    let commands = commands(&manual);
    assert!(commands.len() >= 5);
    for (command, shown) in commands {
        let mut shell = Command::new("sh");
        let outcome =
            outcome_of(shell.args(["-c", command]).current_dir(&folder).env("PATH", &search_path));
        assert!(outcome.status <= 1 && outcome.stderr.is_empty(), "{command}: {}", outcome.stderr);
        let mut lines = outcome.stdout.lines();
        for shown in shown {
            assert!(
                lines.any(|line| matches(line, shown)),
                "{shown} is not in:\n{}",
                outcome.stdout
            );
        }
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("script-marks/ana.txt")).unwrap().lines().next(),
        Some("Score: 100 out of 100")
    );
}
