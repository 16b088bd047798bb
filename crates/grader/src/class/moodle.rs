//! The two files that go back to Moodle: its grading worksheet, and a zip of feedback files.

use super::gradebook::Gradebook;
use super::roster::{key, Entry};
use super::student::Student;
use anyhow::{bail, ensure, Context, Result};
use csv::{ReaderBuilder, StringRecord, Terminator, Trim, WriterBuilder};
use deunicode::deunicode;
use std::collections::{BTreeSet, HashMap};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Each heading in English and in Spanish. Their capitals differ between versions of Moodle.
type Heading = [&'static str; 2];
const IDENTIFIER: Heading = ["Identifier", "Identificador"];
const FULL_NAME: Heading = ["Full name", "Nombre completo"];
const GROUP: Heading = ["Group", "Grupo"];
const GRADE: Heading = ["Grade", "Calificación"];
const MAXIMUM: Heading = ["Maximum grade", "Calificación máxima"];
/// The grader has no use for this column, but Moodle refuses a worksheet without it.
const MODIFIED: Heading = ["Last modified (grade)", "Última modificación (calificación)"];

/// Teachers think in marks on a scale up to this one, and few marks out of 100 are so low.
const SMALL_SCALE: f64 = 20.0;

pub struct Worksheet {
    headings: StringRecord,
    grade_column: usize,
    rows: Vec<Row>,
}

struct Row {
    fields: StringRecord,
    id: u64,
    maximum: f64,
    /// A grade has as many decimals as the maximum, but at least two, and the same decimal sign.
    decimals: usize,
    decimal_sign: &'static str,
}

impl Worksheet {
    /// Reads a worksheet, and checks that it is the one for the class with these `entries`.
    pub fn read(bytes: &[u8], entries: &[Entry]) -> Result<Self> {
        let text =
            str::from_utf8(bytes).context("it is not in UTF-8: give it as Moodle wrote it")?;
        // Moodle writes commas, but a spreadsheet may have saved the file with another separator.
        let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader =
            ReaderBuilder::new().delimiter(separator).trim(Trim::Headers).from_reader(bytes);
        let headings = reader.headers()?.clone();
        let find = |[english, spanish]: Heading| {
            let is_it = |it: &str| {
                [english, spanish].iter().any(|name| name.to_lowercase() == it.to_lowercase())
            };
            let mut found = (0..headings.len()).filter(|&index| is_it(&headings[index]));
            found.next().filter(|_| found.next().is_none()).with_context(|| {
                format!("its first line needs one column {english:?} or {spanish:?}: give it as Moodle wrote it")
            })
        };
        let (id_column, grade_column, maximum_column) =
            (find(IDENTIFIER)?, find(GRADE)?, find(MAXIMUM)?);
        find(MODIFIED)?;
        // Where students are anonymous, the download names each by the word in the identifier.
        let name_column = find(FULL_NAME).or(find(GROUP).map(|_| id_column)).ok();

        let names: HashMap<u64, &str> =
            entries.iter().filter_map(|it| Some((it.moodle_id()?, it.name.as_str()))).collect();
        let mut rows = Vec::new();
        for fields in reader.into_records() {
            let fields = fields?;
            let line = fields.position().map_or(0, csv::Position::line);
            if fields.iter().all(str::is_empty) {
                continue;
            }
            let row = Row::new(fields, id_column, maximum_column)
                .with_context(|| format!("line {line}"))?;
            if let (Some(column), Some(in_download)) = (name_column, names.get(&row.id)) {
                check_name(row.id, &row.fields[column], in_download)?;
            }
            rows.push(row);
        }
        let has_student = rows.iter().any(|row| names.contains_key(&row.id));
        ensure!(has_student, "it has none of these students: it needs the same assignment's download, with Moodle's names");
        Ok(Self { headings, grade_column, rows })
    }

    /// Refuses a typed mark that may have been meant on the worksheet's scale.
    pub(super) fn check_marks(&self, gradebook: &Gradebook) -> Result<()> {
        for Row { id, maximum, .. } in self.rows.iter().filter(|row| row.maximum <= SMALL_SCALE) {
            let Some(student) = gradebook.students.get(&key("", Some(*id))) else { continue };
            ensure!(
                !student.decision.could_be_out_of(*maximum),
                "your mark for {} could be out of 100 or out of the worksheet's {maximum}: type it \
                 with its scale, as in 75/100",
                student.name
            );
        }
        Ok(())
    }

    /// The worksheet with each student's mark in it. All else stays as it was. What the teacher
    /// should know before uploading it is added to `remarks`.
    pub fn filled(&self, students: &[Student], remarks: &mut Vec<String>) -> Result<Vec<u8>> {
        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(super::csv::BYTE_ORDER_MARK));
        writer.write_record(&self.headings)?;
        let by_id: HashMap<_, _> = students.iter().map(|it| (it.entry.moodle_id(), it)).collect();
        for row in &self.rows {
            let mut fields: Vec<String> = row.fields.iter().map(String::from).collect();
            let student = by_id.get(&Some(row.id));
            if let Some((student, score)) = student.and_then(|it| Some((it, it.final_score()?))) {
                let grade = format!("{:.*}", row.decimals, score * row.maximum / 100.0);
                let grade = grade.replace('.', row.decimal_sign);
                let old = std::mem::replace(&mut fields[self.grade_column], grade.clone());
                if !old.is_empty() && old != grade {
                    remarks.push(format!(
                        "the worksheet had {old} for {}, and now has {grade}",
                        student.entry.label
                    ));
                }
            }
            writer.write_record(fields)?;
        }
        let ids: BTreeSet<Option<u64>> = self.rows.iter().map(|row| Some(row.id)).collect();
        let missing = students.iter().filter(|it| !ids.contains(&it.entry.moodle_id()));
        remarks
            .extend(missing.map(|it| format!("the worksheet has no row for {}", it.entry.label)));
        Ok(writer.into_inner()?)
    }
}

impl Row {
    fn new(fields: StringRecord, id_column: usize, maximum_column: usize) -> Result<Self> {
        let (identifier, text) = (&fields[id_column], fields[maximum_column].trim());
        let Ok(id) = identifier.trim_start_matches(|c: char| !c.is_ascii_digit()).parse() else {
            bail!("the identifier {identifier:?} is not like \"Participant 12\"");
        };
        let maximum =
            text.replace(',', ".").parse().ok().filter(|it: &f64| it.is_normal() && *it > 0.0);
        let maximum =
            maximum.with_context(|| format!("the maximum grade {text:?} is no positive number"))?;
        let decimals =
            text.split_once([',', '.']).map_or(0, |(_, digits)| digits.len()).clamp(2, 5);
        let decimal_sign = if text.contains(',') { "," } else { "." };
        Ok(Self { fields, id, maximum, decimals, decimal_sign })
    }
}

/// The numbers in a download of group work are those of groups, so one may be some other student's
/// too. A site can show fewer of a person's names in one place than in the other.
fn check_name(id: u64, in_worksheet: &str, in_download: &str) -> Result<()> {
    let words = |name: &str| -> BTreeSet<String> {
        let name = deunicode(name).to_lowercase().replace(['\'', '"', '`'], "");
        name.split(|c: char| !c.is_alphabetic())
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect()
    };
    let (one, other) = (words(in_worksheet), words(in_download));
    ensure!(
        one.is_subset(&other) || other.is_subset(&one),
        "number {id} is {in_worksheet:?} there but {in_download:?} in the download, so it is for \
         another assignment, or the work is by groups"
    );
    Ok(())
}

/// A zip with the text of each student's report. Moodle finds the student by the number after the
/// first `_` of a folder's name, and before version 4.1 it needs the last `_` too.
pub fn feedback(reports: &[(&str, u64, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for (name, id, report) in reports {
        let name = name.replace(['_', '\\'], " ");
        zip.start_file(format!("{name}_{id}_assignsubmission_file_/feedback.txt"), options)?;
        zip.write_all(report)?;
    }
    Ok(zip.finish()?.into_inner())
}
