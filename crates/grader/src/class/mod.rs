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

use crate::grading::{is_fault_of_the_machine, Procedure};
use crate::marks::{Format, Marks, Rubric};
use crate::quote::printable_lines;
use crate::submission::CompileError;
use anyhow::{ensure, Context, Result};
use out::Out;
use rayon::prelude::*;
use rayon::ThreadPoolBuilder;
use records::{Outcome, Records};
use roster::Entry;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use student::Student;

const WORKBOOK: &str = "class.xlsx";
/// A copy of the last rubric that was given. It is used until another one is.
pub const RUBRIC: &str = ".rubric.toml";
const CSV: &str = "class.csv";
pub const TABLES: [&str; 2] = [WORKBOOK, CSV];

/// As much as the main thread gets, since the picture reader recurses.
const STACK_BYTES: usize = 8 << 20;

const INTERRUPTED: &str = "interrupted: the next grading goes on from here, unless it has --fresh";

const STOPPED: &str = "no marks were written, since this machine cannot grade fairly now";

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
    /// each student who is done.
    pub fn grade(
        &self,
        entries: &[Entry],
        folder: &Path,
        progress: impl FnMut(&Student) + Send,
    ) -> Result<Results> {
        limited_run::catch_signals();
        let reports = entries
            .iter()
            .flat_map(|it| self.formats().map(|format| report_name(&it.name, format)));
        let out = Out::open(folder, reports.chain(TABLES.map(OsString::from)))?;
        if let Some(bytes) = &self.rubric.file {
            let path = folder.join(RUBRIC);
            replace_file::write(&path, bytes).with_context(|| out::cannot_write(&path))?;
        }
        let records = Records::open(folder, self.procedure.tool)?;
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
        progress: impl FnMut(&Student) + Send,
    ) -> Result<Vec<Student>> {
        let pool = ThreadPoolBuilder::new().num_threads(self.jobs.get().min(entries.len()));
        let progress = Mutex::new(progress);
        let grade = |entry| {
            let student = self.student(entry, records)?;
            progress.lock().unwrap_or_else(PoisonError::into_inner)(&student);
            Ok(student)
        };
        let pool = pool.stack_size(STACK_BYTES).build()?;
        pool.install(|| entries.par_iter().with_max_len(1).map(grade).collect())
    }

    /// A problem with one submission is that student's outcome. An error here stops the whole class.
    fn student(&self, Entry { name, origin }: &Entry, records: &Records) -> Result<Student> {
        let fingerprint = self.procedure.fingerprint(origin).ok();
        ensure!(!limited_run::was_interrupted(), INTERRUPTED);
        let recorded = fingerprint.as_ref().and_then(|fingerprint| records.load(fingerprint));
        let is_unchanged = recorded.is_some();
        let outcome = match recorded {
            Some(outcome) => outcome,
            None => self.grade_and_record(origin, records, fingerprint.as_deref())?,
        };
        let outcome = outcome.map(|it| Marks::new(self.procedure.tool, it, self.rubric));
        Ok(Student { name: name.clone(), outcome, is_unchanged, fingerprint })
    }

    /// An outcome that may be the machine's doing is not recorded, so the next grading tries again.
    fn grade_and_record(
        &self,
        origin: &Path,
        records: &Records,
        fingerprint: Option<&str>,
    ) -> Result<Outcome> {
        let outcome = self.procedure.grade(origin);
        ensure!(!limited_run::was_interrupted(), INTERRUPTED);
        let (is_the_students, outcome) = match outcome {
            Ok(findings) => (!findings.fails_at_once(self.procedure.tool), Ok(findings)),
            Err(error) if is_fault_of_the_machine(&error) => return Err(error.context(STOPPED)),
            Err(error) => (error.is::<CompileError>(), Err(printable_lines(&error))),
        };
        if let Some(fingerprint) = fingerprint.filter(|_| is_the_students) {
            records.save(fingerprint, &outcome)?;
        }
        Ok(outcome)
    }

    /// The bytes of each report and table, by its name.
    fn files(&self, students: &[Student]) -> Result<BTreeMap<OsString, Vec<u8>>> {
        let tool = self.procedure.tool;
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
