//! Grades every student of a class, several at a time, and writes the results as files.

mod csv;
mod out;
mod records;
mod roster;
mod student;
mod table;
mod workbook;

pub use roster::Roster;
pub use student::summary;

use crate::grading::Procedure;
use crate::marks::{Format, Marks, Rubric};
use crate::quote::printable;
use crate::submission::CompileError;
use anyhow::{ensure, Result};
use out::Out;
use records::Records;
use roster::Entry;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{mpsc, Mutex};
use std::thread;
use student::Student;

const WORKBOOK: &str = "class.xlsx";
const CSV: &str = "class.csv";
pub const TABLES: [&str; 2] = [WORKBOOK, CSV];

/// As much as the main thread gets, since the picture reader recurses.
const STACK_BYTES: usize = 8 << 20;

const INTERRUPTED: &str = "interrupted: the next grading goes on from here, unless it has --fresh";

pub struct Class<'a> {
    pub procedure: &'a Procedure,
    pub rubric: &'a Rubric,
    /// Each report is written in this form, as well as in text.
    pub format: Format,
    pub jobs: NonZeroUsize,
    /// Whether to run even the submissions that have a record.
    pub is_fresh: bool,
}

pub struct Results {
    pub students: Vec<Student>,
    /// Where the files are that had to make way for these results.
    pub set_aside: Vec<PathBuf>,
}

impl Class<'_> {
    /// Grades the `entries`, and writes the reports and the tables in `folder`. `progress` is told of
    /// each student who is done, with the number done.
    pub fn grade(
        &self,
        entries: &[Entry],
        folder: &Path,
        progress: impl FnMut(&Student, usize),
    ) -> Result<Results> {
        runner::catch_signals();
        let reports = entries
            .iter()
            .flat_map(|it| self.formats().map(|format| report_name(&it.name, format)));
        let out = Out::open(folder, reports.chain(TABLES.map(OsString::from)))?;
        let records = Records::open(folder, self.procedure.choice.tool)?;
        if self.is_fresh {
            records.keep_only([].into_iter());
        }
        let students = self.students(entries, &records, progress)?;
        // No result is written until now, so an interruption leaves the last ones whole.
        let set_aside = out.write(&self.files(&students)?, &TABLES)?;
        records.keep_only(students.iter().filter_map(|student| student.fingerprint.as_deref()));
        Ok(Results { students, set_aside })
    }

    fn students(
        &self,
        entries: &[Entry],
        records: &Records,
        mut progress: impl FnMut(&Student, usize),
    ) -> Result<Vec<Student>> {
        let queue = Mutex::new(entries.iter());
        let next = || queue.lock().ok()?.next();
        let mut students = Vec::new();
        thread::scope(|scope| -> Result<()> {
            let (sender, finished) = mpsc::channel();
            for sender in vec![sender; self.jobs.get().min(entries.len())] {
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    // Sending fails once the loop below has given up.
                    while next().is_some_and(|it| sender.send(self.student(it, records)).is_ok()) {}
                })?;
            }
            for student in finished {
                let student = student?;
                progress(&student, students.len() + 1);
                students.push(student);
            }
            Ok(())
        })?;
        students.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(students)
    }

    /// A student's trouble is that student's outcome. An error here stops the whole class.
    fn student(&self, Entry { name, origin }: &Entry, records: &Records) -> Result<Student> {
        let fingerprint = self.procedure.fingerprint(origin).ok();
        ensure!(!runner::was_interrupted(), INTERRUPTED);
        let recorded = fingerprint.as_ref().and_then(|fingerprint| records.load(fingerprint));
        let is_unchanged = recorded.is_some();
        let outcome = match recorded {
            Some(outcome) => outcome,
            None => {
                let outcome = self.procedure.grade(origin);
                ensure!(!runner::was_interrupted(), INTERRUPTED);
                let is_lasting = outcome.as_ref().err().is_none_or(|it| it.is::<CompileError>());
                let outcome = outcome.map_err(|error| {
                    Vec::from_iter(format!("{error:#}").lines().map(printable)).join("\n")
                });
                if let Some(fingerprint) = fingerprint.as_ref().filter(|_| is_lasting) {
                    records.save(fingerprint, &outcome)?;
                }
                outcome
            }
        };
        let outcome = outcome.map(|findings| Marks::new(findings, self.rubric));
        Ok(Student { name: name.clone(), outcome, is_unchanged, fingerprint })
    }

    /// The bytes of each report and table, by its name.
    fn files(&self, students: &[Student]) -> Result<BTreeMap<OsString, Vec<u8>>> {
        let tool = self.procedure.choice.tool;
        let columns = table::columns(self.rubric, students);
        let mut files = BTreeMap::from([
            (WORKBOOK.into(), workbook::write(&columns)?),
            (CSV.into(), csv::write(&columns).into()),
        ]);
        for student in students {
            for format in self.formats() {
                let report = match &student.outcome {
                    Ok(marks) => format.report(tool, marks),
                    Err(reason) => format.not_graded(tool, reason),
                };
                files.insert(report_name(&student.name, format), report.into());
            }
        }
        Ok(files)
    }

    fn formats(&self) -> impl Iterator<Item = Format> {
        [Format::Text].into_iter().chain((self.format != Format::Text).then_some(self.format))
    }
}

fn report_name(student: &OsStr, format: Format) -> OsString {
    [student, format.ending().as_ref()].into_iter().collect()
}
