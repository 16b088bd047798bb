//! Grades every student of a class, several at a time, and writes the results as files.

mod csv;
mod gradebook;
mod moodle;
mod out;
mod records;
mod roster;
mod site;
mod student;
mod table;
mod typed;
mod workbook;

pub use moodle::Worksheet;
pub use out::RUBRIC;
pub use roster::Roster;

use crate::grading::{is_fault_of_the_machine, Inputs, Procedure};
use crate::marks::{Decision, Format, Marks, Rubric};
use crate::quote::printable_lines;
use crate::submission::CompileError;
use anyhow::{ensure, Context, Result};
use gradebook::{Gradebook, History};
use out::{Out, CSV, FEEDBACK, WORKBOOK, WORKSHEET};
use rayon::prelude::*;
use rayon::ThreadPoolBuilder;
use records::{Outcome, Records};
use roster::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use student::{Source, Student};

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
    pub worksheet: Option<Worksheet>,
    /// The options that can change a score, as the user would type them.
    pub options: String,
}

pub struct Results {
    pub has_passed: bool,
    /// The lines that sum up the class, and say where the files are.
    pub summary: Vec<String>,
}

impl Class<'_> {
    /// Grades the `roster`, and writes the reports and the tables in `folder`. `progress` gets a
    /// line for each student who is done.
    pub fn grade(
        &self,
        roster: &Roster,
        folder: &Path,
        progress: impl FnMut(&str) + Send,
    ) -> Result<Results> {
        let entries = &roster.entries;
        let reports =
            entries.iter().flat_map(|it| self.formats().map(|format| report_name(it, format)));
        let out = Out::open(folder, reports)?;
        let read_gradebook = || -> Result<Gradebook> {
            let gradebook = Gradebook::read(folder, self.procedure.tool, entries)?;
            self.worksheet.iter().try_for_each(|worksheet| worksheet.check_marks(&gradebook))?;
            Ok(gradebook)
        };
        let gradebook = read_gradebook()?;
        let mut remarks = [roster.remarks.clone(), self.changes(&gradebook, folder)].concat();
        if let Some(bytes) = &self.rubric.file {
            let path = folder.join(RUBRIC);
            replace_file::write(&path, bytes).with_context(|| out::cannot_write(&path))?;
        }
        let records = Records::open(folder, self.procedure.tool, self.is_fresh)?;
        let mut students = self.students(entries, &gradebook, &records, progress)?;

        // The teacher may have typed more while the programs ran.
        let mut gradebook = read_gradebook()?;
        let present: BTreeSet<String> = entries.iter().map(Entry::key).collect();
        for (key, History { name, decision, .. }) in &gradebook.students {
            if !present.contains(key) && *decision != Decision::default() {
                remarks.push(format!("{name} is not in the class now, but what you typed is kept"));
            }
        }
        for student in &mut students {
            student.history = gradebook.history(student.entry);
            let (name, last_result) = (student.entry.name.clone(), Some(student.result()));
            gradebook.students.insert(
                student.entry.key(),
                History { name, last_result, ..student.history.clone() },
            );
        }
        gradebook.options = Some(self.options.clone());

        // No result is written until now, so an interruption leaves the last ones whole.
        let files = self.files(&students, &out, &mut remarks)?;
        gradebook.save(folder)?;
        let set_aside = out.write(&files)?;
        let mut summary = [student::summary(self.rubric, &students), remarks].concat();
        summary.extend(
            set_aside.iter().map(|it| format!("kept the earlier file as {}", it.display())),
        );
        summary.push(format!("The marks are in {}", folder.join(WORKBOOK).display()));
        summary.push(format!("The reports are beside {}", folder.join(CSV).display()));
        let uploads = [WORKSHEET, FEEDBACK].into_iter().filter(|name| files.contains_key(*name));
        summary.extend(uploads.map(|name| format!("For Moodle: {}", folder.join(name).display())));
        Ok(Results { has_passed: students.iter().all(Student::has_passed), summary })
    }

    /// A line on each way in which this grading differs from the last one in `folder`.
    fn changes(&self, gradebook: &Gradebook, folder: &Path) -> Vec<String> {
        let mut lines = Vec::new();
        match &gradebook.options {
            Some(last) if *last != self.options => lines.push(format!(
                "Scores may have changed: the last grading had `{last}`, and this one has `{}`",
                self.options
            )),
            None if folder.join(out::WRITTEN).exists() => {
                lines.push(
                    "An older grader wrote the last results, so everyone was run again".into(),
                );
            }
            _ => {}
        }
        if gradebook.options.is_some() && fs::read(folder.join(RUBRIC)).ok() != self.rubric.file {
            lines.push(
                "Scores may have changed: the rubric is not the one of the last grading".into(),
            );
        }
        lines
    }

    fn students<'a>(
        &self,
        entries: &'a [Entry],
        gradebook: &Gradebook,
        records: &Records,
        progress: impl FnMut(&str) + Send,
    ) -> Result<Vec<Student<'a>>> {
        let pool = ThreadPoolBuilder::new().num_threads(self.jobs.get().min(entries.len()));
        let progress = Mutex::new(progress);
        let grade = |(index, entry)| {
            let student = self.student(entry, gradebook.history(entry), records)?;
            progress.lock().unwrap_or_else(PoisonError::into_inner)(&student.progress());
            Ok((index, student))
        };
        let pool = pool.stack_size(STACK_BYTES).build()?;
        // The students start in the order of the register, and may finish in any order.
        let graded: Result<BTreeMap<usize, Student>> =
            pool.install(|| entries.iter().enumerate().par_bridge().map(grade).collect());
        Ok(graded?.into_values().collect())
    }

    /// A problem with one submission is that student's outcome. An error here stops the whole class.
    fn student<'a>(
        &self,
        entry: &'a Entry,
        history: History,
        records: &Records,
    ) -> Result<Student<'a>> {
        // If the files cannot be read, the run says so.
        let inputs = self.procedure.inputs(&entry.origin).unwrap_or_default();
        ensure!(!limited_run::was_interrupted(), INTERRUPTED);
        let (source, recorded) = match records.load(entry, &inputs) {
            Some(Ok(outcome)) => (Source::Record, Some(outcome)),
            Some(Err(reason)) => (Source::AnotherRun(reason), None),
            None if history.last_result.is_none() => (Source::FirstRun, None),
            None if self.is_fresh => (Source::AnotherRun("--fresh was given".into()), None),
            None => (Source::AnotherRun("the last run has no record".into()), None),
        };
        let outcome = recorded.map_or_else(|| self.run_and_record(entry, inputs, records), Ok)?;
        let outcome = outcome.map(|it| Marks::new(self.procedure.tool, it, self.rubric));
        Ok(Student { entry, outcome, history, source })
    }

    fn run_and_record(&self, entry: &Entry, inputs: Inputs, records: &Records) -> Result<Outcome> {
        let outcome = self.procedure.grade(&entry.origin);
        ensure!(!limited_run::was_interrupted(), INTERRUPTED);
        let (is_certain, outcome) = match outcome {
            Ok(findings) => (!findings.fails_simplest_case(self.procedure.tool), Ok(findings)),
            Err(error) if is_fault_of_the_machine(&error) => return Err(error.context(STOPPED)),
            Err(error) => (error.is::<CompileError>(), Err(printable_lines(&error))),
        };
        records.save(entry, inputs, &outcome, is_certain)?;
        Ok(outcome)
    }

    /// The bytes of each file of results, by its name.
    fn files(
        &self,
        students: &[Student],
        out: &Out,
        remarks: &mut Vec<String>,
    ) -> Result<BTreeMap<String, Vec<u8>>> {
        let tool = self.procedure.tool;
        let columns = table::columns(self.rubric, students);
        let mut files = BTreeMap::from([
            (WORKBOOK.into(), workbook::write(&columns)?),
            (CSV.into(), csv::write(&columns).into()),
        ]);
        let mut feedback = Vec::new();
        for student @ Student { entry, .. } in students {
            for format in self.formats() {
                let report = match &student.outcome {
                    Ok(marks) => format.report(tool, marks, student.decision()),
                    Err(reason) => format.not_graded(tool, reason, student.decision()),
                };
                files.insert(report_name(entry, format), report.into());
            }
            if let Some(id) = entry.moodle_id() {
                let name = report_name(entry, Format::Text);
                feedback.push((entry.name.as_str(), id, out.with_edits(&name, &files[&name])));
            }
        }
        if !feedback.is_empty() {
            files.insert(FEEDBACK.into(), moodle::feedback(&feedback)?);
        }
        if let Some(worksheet) = &self.worksheet {
            files.insert(WORKSHEET.into(), worksheet.filled(students, remarks)?);
        }
        Ok(files)
    }

    fn formats(&self) -> impl Iterator<Item = Format> {
        [Format::Text].into_iter().chain((self.format != Format::Text).then_some(self.format))
    }
}

fn report_name(entry: &Entry, format: Format) -> String {
    entry.label.clone() + format.ending()
}
