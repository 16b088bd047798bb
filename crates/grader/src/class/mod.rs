//! Grades every student of a class, several at a time, and writes the results as files.

mod student;
mod table;

pub use student::Student;

use crate::judge::{self, Candidate, Report, Selection, Tool};
use crate::quote::{block, printable};
use anyhow::{bail, ensure, Context, Result};
use runner::{Ending, Sandbox};
use std::ffi::OsString;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

pub const TABLE: &str = "class.csv";
const BUILD_TIME_LIMIT: Duration = Duration::from_secs(600);
/// How many of a failed build's last lines are kept from each stream.
const BUILD_LINES: usize = 40;
/// As much as the main thread gets, since the picture reader recurses.
const STACK_BYTES: usize = 8 << 20;

pub struct Class<'a> {
    pub tool: Tool,
    pub selection: &'a Selection,
    pub time_limit: Duration,
    /// A shell command to run first in each student's folder.
    pub build: Option<&'a OsString>,
    pub command: &'a [OsString],
    pub jobs: NonZeroUsize,
}

impl Class<'_> {
    /// Grades each subfolder of `folder`, and writes the reports and the table in `out`. `progress`
    /// is told of each student who is done, with the number done and the number in all.
    pub fn grade(
        &self,
        folder: &Path,
        out: &Path,
        mut progress: impl FnMut(&Student, usize, usize),
    ) -> Result<Vec<Student>> {
        let folders = student_folders(folder, out)?;
        fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
        let queue = Mutex::new(folders.iter());
        let next = || queue.lock().ok()?.next();
        let mut students = Vec::new();
        thread::scope(|scope| -> Result<()> {
            let (sender, finished) = mpsc::channel();
            for sender in vec![sender; self.jobs.get().min(folders.len())] {
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    // Sending fails once the loop below has given up.
                    while next().is_some_and(|folder| sender.send(self.student(folder)).is_ok()) {}
                })?;
            }
            for student in finished {
                ensure!(!runner::was_interrupted(), "interrupted");
                write(&out.join(student.file_name()), &student.report_text())?;
                progress(&student, students.len() + 1, folders.len());
                students.push(student);
            }
            Ok(())
        })?;
        students.sort_by(|a, b| a.name.cmp(&b.name));
        write(&out.join(TABLE), &table::csv(self.selection.rules(), &students))?;
        Ok(students)
    }

    fn student(&self, folder: &Path) -> Student {
        let name = folder.file_name().unwrap_or_default().to_owned();
        Student { name, outcome: self.report(folder).map_err(|error| format!("{error:#}")) }
    }

    fn report(&self, folder: &Path) -> Result<Report> {
        ensure!(!runner::was_interrupted(), "interrupted");
        if let Some(command) = self.build {
            build(command, folder)?;
        }
        let candidate = Candidate::new(self.command, folder, self.time_limit)?;
        judge::grade(self.tool, &candidate, self.selection)
    }
}

/// The subfolders of `folder`, but for the hidden ones and `out`.
fn student_folders(folder: &Path, out: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read the folder {}", folder.display());
    let out = out.canonicalize().ok();
    let mut folders = Vec::new();
    for entry in folder.read_dir().with_context(context)? {
        let entry = entry.with_context(context)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if entry.path().is_dir() && !is_hidden && entry.path().canonicalize().ok() != out {
            folders.push(entry.path());
        }
    }
    ensure!(!folders.is_empty(), "{} has no subfolder: each student needs one", folder.display());
    folders.sort();
    Ok(folders)
}

fn build(command: &OsString, folder: &Path) -> Result<()> {
    let shell = ["sh".into(), "-c".into(), command.clone()];
    let run = runner::run(&shell, b"", &Sandbox::working_in(folder)?, BUILD_TIME_LIMIT)?;
    let how = match run.ending {
        Ending::Status(0) => return Ok(()),
        Ending::Status(status) => format!("exit status {status}"),
        other => other.to_string(),
    };
    let last_lines = |(name, bytes): (&str, &[u8])| {
        let text = String::from_utf8_lossy(bytes);
        let lines: Vec<String> = text.lines().map(printable).collect();
        let kept = &lines[lines.len().saturating_sub(BUILD_LINES)..];
        if kept.is_empty() {
            String::new()
        } else {
            block(name, &kept.join("\n"))
        }
    };
    let printed = [("stdout", &run.stdout[..]), ("stderr", &run.stderr)].map(last_lines);
    bail!("the build failed: {how}{}", printed.concat())
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
