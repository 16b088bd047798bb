//! The table as an Excel workbook, for people. Each cell has its type, so the file opens alike in
//! every language, and no name is taken for a date or a formula.

use super::table::{Cell, Column};
use super::typed::{COMMENT, COMPUTED, ID, MARK, SCORE, SHEET, STUDENT};
use crate::judge::Verdict;
use anyhow::Result;
use rust_xlsxwriter::{DataValidation, DocProperties, ExcelDateTime, Format, Workbook};

/// These columns come first, so that a teacher need not scroll past the rules to see them.
const LEADING: [&str; 10] =
    [STUDENT, SCORE, MARK, COMMENT, "review", "note", ID, COMPUTED, "failures", "unjudged"];

const MAX_COLUMN_PIXELS: u32 = 420;
/// Excel refuses a longer text in a cell.
const MAX_CHARACTERS: usize = 32_767;
/// A cell with this number format keeps what is typed into it, so `7,5` does not become 75 or a date.
const TEXT: &str = "@";
const PALE_RED: u32 = 0xFF_C7_CE;
const PALE_YELLOW: u32 = 0xFF_EB_9C;

pub fn write(columns: &[Column]) -> Result<Vec<u8>> {
    let mut columns = Vec::from_iter(columns);
    columns.sort_by_key(|it| {
        LEADING.iter().position(|name| *name == it.heading).unwrap_or(usize::MAX)
    });

    let mut workbook = Workbook::new();
    // The same marks must give the same bytes, or an edited workbook would be set aside each time.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    let sheet = workbook.add_worksheet().set_name(SHEET)?;
    let (bold, as_text) = (Format::new().set_bold(), Format::new().set_num_format(TEXT));
    // An edited verdict or score would change no mark, so a spreadsheet is told to refuse it.
    let read_only = DataValidation::new()
        .allow_custom("=FALSE".into())
        .set_error_message("The grader writes this cell. Type a mark or a comment instead.")?;
    let last_row = columns[0].cells.len() as u32;
    for (x, column) in (0..).zip(&columns) {
        sheet.write_string_with_format(0, x, column.heading, &bold)?;
        let is_typed = [MARK, COMMENT].contains(&column.heading);
        if !is_typed && column.heading != STUDENT {
            sheet.add_data_validation(1, x, last_row, x, &read_only)?;
        }
        for (y, cell) in (1..).zip(&column.cells) {
            match cell {
                Cell::Empty if is_typed => sheet.write_blank(y, x, &as_text)?,
                Cell::Empty => continue,
                Cell::Text(text) => {
                    let text: String = text.chars().take(MAX_CHARACTERS).collect();
                    sheet.write_string_with_format(y, x, text, &as_text)?
                }
                Cell::Number(mark) if is_typed => {
                    sheet.write_number_with_format(y, x, *mark, &as_text)?
                }
                Cell::Number(number) => sheet.write_number(y, x, *number)?,
                Cell::Id(id) => sheet.write_string_with_format(y, x, id.to_string(), &as_text)?,
                Cell::Verdict(verdict) => {
                    sheet.write_string_with_format(y, x, verdict.name(), &shade(*verdict))?
                }
            };
        }
    }
    // Sorting with the filter's buttons moves whole rows, so each mark stays with its student.
    sheet.autofilter(0, 0, last_row, columns.len() as u16 - 1)?;
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    Ok(workbook.save_to_buffer()?)
}

fn shade(verdict: Verdict) -> Format {
    match verdict {
        Verdict::Failed => Format::new().set_background_color(PALE_RED),
        Verdict::NotJudged => Format::new().set_background_color(PALE_YELLOW),
        Verdict::Ok | Verdict::Remark => Format::new(),
    }
}
