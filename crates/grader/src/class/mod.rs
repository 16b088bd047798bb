//! Grades every student of a class, several at a time, and writes the results as files.

mod out;
mod student;
mod table;

pub use student::Student;

use crate::judge::{self, Candidate, Report, Selection, Tool};
use crate::submission::{Environment, Submission};
use anyhow::{ensure, Context, Result};
use out::Out;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

pub const TABLE: &str = "class.csv";
/// As much as the main thread gets, since the picture reader recurses.
const STACK_BYTES: usize = 8 << 20;

pub struct Class<'a> {
    pub tool: Tool,
    pub selection: &'a Selection,
    pub time_limit: Duration,
    /// A shell command to run first in the copy of each student's folder.
    pub build: Option<&'a OsStr>,
    pub environment: &'a Environment,
    pub command: &'a [OsString],
    pub jobs: NonZeroUsize,
}

pub struct Results {
    pub students: Vec<Student>,
    /// Where the files are that had to make way for these results.
    pub set_aside: Vec<PathBuf>,
}

impl Class<'_> {
    /// Grades each subfolder of `folder`, and writes the reports and the table in `out`. `progress`
    /// is told of each student who is done, with the number done and the number in all.
    pub fn grade(
        &self,
        folder: &Path,
        out: &Path,
        mut progress: impl FnMut(&Student, usize, usize),
    ) -> Result<Results> {
        let folders = student_folders(folder, out)?;
        let reports = folders.iter().filter_map(|folder| folder.file_name()).map(report_name);
        let out = Out::open(out, reports.chain([TABLE.into()]))?;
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
                progress(&student, students.len() + 1, folders.len());
                students.push(student);
            }
            Ok(())
        })?;
        students.sort_by(|a, b| a.name.cmp(&b.name));
        // Nothing is written until now, so an interruption leaves the last results whole.
        let report = |student: &Student| (report_name(&student.name), student.report_text());
        let mut files: BTreeMap<_, _> = students.iter().map(report).collect();
        files.insert(TABLE.into(), table::csv(self.selection.rules(), &students));
        Ok(Results { set_aside: out.write(&files, TABLE.as_ref())?, students })
    }

    fn student(&self, folder: &Path) -> Student {
        let name = folder.file_name().unwrap_or_default().to_owned();
        Student { name, outcome: self.report(folder).map_err(|error| format!("{error:#}")) }
    }

    fn report(&self, folder: &Path) -> Result<Report> {
        ensure!(!runner::was_interrupted(), "interrupted");
        let submission = Submission::new(folder, self.build, self.environment)?;
        let candidate = Candidate::new(self.command, submission, self.time_limit)?;
        judge::grade(self.tool, &candidate, self.selection)
    }
}

fn report_name(student: &OsStr) -> OsString {
    [student, ".txt".as_ref()].into_iter().collect()
}

/// The subfolders of `folder`, but for the hidden ones and those that hold results.
fn student_folders(folder: &Path, out: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read the folder {}", folder.display());
    let results = [out, &out.join(out::EARLIER)].map(|folder| folder.canonicalize().ok());
    let mut folders = Vec::new();
    for entry in folder.read_dir().with_context(context)? {
        let entry = entry.with_context(context)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if entry.path().is_dir()
            && !is_hidden
            && !results.contains(&entry.path().canonicalize().ok())
        {
            folders.push(entry.path());
        }
    }
    ensure!(!folders.is_empty(), "{} has no subfolder: each student needs one", folder.display());
    folders.sort();
    Ok(folders)
}
