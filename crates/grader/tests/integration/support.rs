//! Ways to run the grader and to read what it says.

use serde_json::Value;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use zip::write::SimpleFileOptions;
use zip::ZipWriter;

pub const GRADER: &str = env!("CARGO_BIN_EXE_grader");

/// The program in `tests/planted`, compiled.
pub static PLANTED: LazyLock<String> = LazyLock::new(|| {
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("planted");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/planted/main.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Copt-level=1", source, "-o"]).arg(&program);
    assert!(rustc.status().unwrap().success());
    program.to_str().unwrap().to_owned()
});

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn outcome_of(command: &mut Command) -> Outcome {
    let output = command.env_remove("RUST_BACKTRACE").output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn grader(folder: &(impl AsRef<Path> + ?Sized), arguments: &[&str]) -> Outcome {
    outcome_of(Command::new(GRADER).current_dir(folder).args(arguments))
}

/// A temporary folder that holds `files`.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        limited_run::write_file(folder.path(), name, text.as_bytes()).unwrap();
    }
    folder
}

/// All that the "repeat with" command of `detail` prints, when it is pasted into a shell in
/// `folder`. The grader and the programs in `folder` are on the path.
pub fn repeated(detail: &str, folder: &impl AsRef<Path>) -> String {
    let command = detail.split_once("repeat with:\n").expect(detail).1.lines().next().unwrap();
    let script = format!("PATH=$PWD:${{0%/*}}:$PATH; exec 2>&1; {command}");
    outcome_of(Command::new("sh").current_dir(folder).args(["-c", &script, GRADER])).stdout
}

pub const MANIFEST: &str = "[package]\nname = 'tp1'\nversion = '0.1.0'\nedition = '2021'";

/// A shell script that runs the planted `bomberman` with `faults`.
pub fn script(faults: &str) -> String {
    format!(r#"exec '{}' bomberman '{faults}' "$@""#, *PLANTED)
}

/// The `main.rs` of a crate that does the same.
pub fn rust_main(faults: &str) -> String {
    format!(
        r#"use std::os::unix::process::CommandExt;
        fn main() {{
            let words = std::env::args_os().skip(1);
            let _ = std::process::Command::new({:?}).args(["bomberman", {faults:?}]).args(words).exec();
        }}"#,
        *PLANTED
    )
}

/// A Java statement that prints the answer to a board with one bomb and nothing else, given the
/// arguments `a`. That passes `runs` at once, where a failure starts Java some sixty times.
pub const JAVA_ANSWER: &str = r#"System.out.print(
    java.nio.file.Files.readString(java.nio.file.Path.of(a[0])).replaceAll("B[0-9]+", "_"));"#;

pub fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn put(folder: &impl AsRef<Path>, name: &str, bytes: &[u8]) {
    limited_run::write_file(folder.as_ref(), name, bytes).unwrap();
}

/// The text of the file `name` in `folder/out`.
pub fn read(folder: &impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join("out").join(name)).unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part} is not in:\n{text}");
    }
}

/// The rules of a JSON report.
pub struct Graded(Vec<Value>);

impl Graded {
    /// Grades `command` in `folder`. The exit status must tell of a failure, and nothing new may be
    /// left in the folder.
    pub fn new(folder: &Path, tool: &str, options: &str, command: &[&str]) -> Self {
        let entries = || fs::read_dir(folder).unwrap().count();
        let entries_before = entries();
        let options: Vec<&str> = options.split_whitespace().collect();
        let outcome =
            grader(folder, &[&[tool, "--format=json"], &options[..], &["--"], command].concat());
        assert_eq!((outcome.stderr.as_str(), entries()), ("", entries_before));
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        let graded = Self(report["rules"].as_array().unwrap().clone());
        assert_eq!(outcome.status, i32::from(!graded.ids("failed").is_empty()));
        graded
    }

    /// Grades the planted `tool` with `faults`.
    pub fn planted(tool: &str, faults: &str, options: &str) -> Self {
        Self::new(folder_with(&[]).path(), tool, options, &[&PLANTED, tool, faults])
    }

    pub fn ids(&self, verdict: &str) -> Vec<&str> {
        let rules = self.0.iter().filter(|rule| rule["verdict"] == verdict);
        rules.map(|rule| rule["id"].as_str().unwrap()).collect()
    }

    pub fn detail(&self, id: &str) -> &str {
        self.0.iter().find(|rule| rule["id"] == id).unwrap()["detail"].as_str().unwrap()
    }

    /// Asserts that exactly the rules `ids` have `verdict`.
    #[track_caller]
    pub fn has(&self, verdict: &str, ids: &[&str]) -> &Self {
        let details: Vec<&str> = self.ids(verdict).iter().map(|id| self.detail(id)).collect();
        assert_eq!(self.ids(verdict), ids, "{verdict}:\n{}", details.join("\n"));
        self
    }

    /// Asserts that `id` is the only failure, and that its detail has `words`.
    #[track_caller]
    pub fn fails_only(&self, id: &str, words: &str) -> &Self {
        self.has("failed", &[id]);
        assert!(self.detail(id).contains(words), "{}", self.detail(id));
        self
    }
}
