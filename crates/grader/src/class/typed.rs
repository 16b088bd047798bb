//! Reads the teacher's marks and comments from the workbook. Columns are found by their headings and
//! each row names its student, so the teacher may sort, filter and add to the sheet.

use super::site::SiteName;
use crate::judge::Verdict;
use crate::marks::Decision;
use anyhow::{bail, ensure, Context, Result};
use calamine::{open_workbook, Data, Reader, Xlsx};
use std::collections::BTreeMap;
use std::path::Path;

pub const SHEET: &str = "marks";
pub const STUDENT: &str = "student";
pub const ID: &str = "id";
pub const SCORE: &str = "score";
pub const COMPUTED: &str = "computed";
/// The teacher types into these two columns.
pub const MARK: &str = "mark";
pub const COMMENT: &str = "comment";

const SCALE: &str = "/100";

pub struct TypedRow {
    /// The row's number in the spreadsheet.
    pub number: u32,
    pub name: String,
    pub id: Option<u64>,
    pub decision: Decision,
    /// Whether the row's score is not the one that the grader computed.
    pub has_other_score: bool,
    /// The verdicts that the row shows, by the id of each rule.
    pub verdicts: BTreeMap<String, String>,
}

/// The rows of the workbook at `path`. One that was written `with_typed_columns` must still have
/// them, or a renamed column would read as if all its marks had been deleted.
pub fn read(path: &Path, with_typed_columns: bool) -> Result<Vec<TypedRow>> {
    let mut workbook: Xlsx<_> = open_workbook(path).context("it cannot be read as a workbook")?;
    let sheet = workbook.worksheet_range(SHEET)?;
    let first_number = sheet.start().map_or(1, |(row, _)| row + 1);
    let heading = |cell: &Data| cell.to_string().trim().to_lowercase();
    let is_title = |(_, row): &(u32, &[Data])| !row.iter().any(|cell| heading(cell) == STUDENT);
    let mut rows = (first_number..).zip(sheet.rows()).skip_while(is_title);
    let (_, headings) = rows.next().with_context(|| format!("it has no column `{STUDENT}`"))?;
    let headings: Vec<String> = headings.iter().map(heading).collect();
    for name in [STUDENT, ID, MARK, COMMENT] {
        let count = headings.iter().filter(|heading| *heading == name).count();
        let is_right = count == 1 || (count == 0 && !with_typed_columns);
        ensure!(is_right, "it needs one column `{name}`, and has {count}");
    }
    rows.map(|(number, cells)| {
        row(number, &headings, cells).with_context(|| format!("row {number}"))
    })
    .collect()
}

fn row(number: u32, headings: &[String], cells: &[Data]) -> Result<TypedRow> {
    let columns = || headings.iter().zip(cells);
    let cell = |name: &str| columns().find(|it| it.0 == name).map_or(&Data::Empty, |it| it.1);
    let (name, id) = (cell(STUDENT).to_string(), cell(ID).to_string().parse().ok());
    // The workbook of release 0.1.0 has a site's whole name for a student.
    let (name, id) = match SiteName::parse(&name) {
        Some(from_site) if !headings.iter().any(|it| it == ID) => {
            (from_site.student, Some(from_site.id))
        }
        _ => (name, id),
    };
    let (typed, comment) = (text(cell(MARK))?, text(cell(COMMENT))?);
    let mark = (!typed.is_empty()).then(|| mark(&typed)).transpose()?;
    let decision = Decision { mark, names_scale: typed.ends_with(SCALE), comment };
    let has_both = [SCORE, COMPUTED].iter().all(|name| headings.iter().any(|it| it == name));
    let has_other_score = has_both && text(cell(SCORE))? != text(cell(COMPUTED))?;
    let verdicts = columns().map(|(heading, cell)| (heading.clone(), cell.to_string()));
    let verdicts = verdicts.filter(|(_, text)| Verdict::ALL.iter().any(|it| it.name() == text));
    Ok(TypedRow { number, name, id, decision, has_other_score, verdicts: verdicts.collect() })
}

fn text(cell: &Data) -> Result<String> {
    match cell {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) | Data::Error(_) => {
            bail!("the spreadsheet has made a date, a time or an error of what was typed")
        }
        Data::Float(number) => Ok(((number * 100.0).round() / 100.0).to_string()),
        _ => Ok(cell.to_string().trim().into()),
    }
}

fn mark(text: &str) -> Result<f64> {
    let number = text.strip_suffix(SCALE).unwrap_or(text);
    // With three digits after it, the sign could also be a separator of thousands.
    let (whole, decimals) = number.split_once([',', '.']).unwrap_or((number, ""));
    let is_plain =
        decimals.len() <= 2 && [whole, decimals].concat().bytes().all(|it| it.is_ascii_digit());
    let mark = format!("{whole}.{decimals}").parse().ok().filter(|it| is_plain && *it <= 100.0);
    let mark = mark.with_context(|| {
        format!("the mark {text:?} must be a number from 0 to 100, such as 72.5 or 72,5")
    })?;
    // A spreadsheet stores 75% as 0.75.
    let is_clear = mark == 0.0 || mark > 1.0 || number != text;
    ensure!(
        is_clear,
        "the mark {text} could be a percentage: type it with its scale, as in 75/100"
    );
    Ok(mark)
}
