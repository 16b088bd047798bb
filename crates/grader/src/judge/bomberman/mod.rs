//! Grades a `bomberman`. The reference program's library gives the right answers.

mod blasts;
mod errors;
mod exam;
mod files;
mod fire;
mod habits;
mod panics;
mod puzzle;
mod random;
mod rules;
mod scenes;
mod trial;

pub use rules::RULES;

use super::candidate::Candidate;
use super::sheet::Sheet;
use anyhow::Result;
use exam::Exam;
use habits::Habits;
use rules::{CRLF, NO_PANIC, OUTPUT_FILE, RUNS};

pub fn grade(candidate: &Candidate, sheet: &mut Sheet) -> Result<()> {
    let Some(habits) = Habits::find(candidate, sheet)? else {
        sheet.leave(RULES, if sheet.is_broken(RUNS) { RUNS } else { OUTPUT_FILE });
        return Ok(());
    };
    let mut exam = Exam::new(candidate, sheet, habits);
    files::judge_final_newline(&mut exam)?;
    files::judge_form_of_result(&mut exam)?;
    if exam.has_use_for([CRLF]) && !exam.sheet.skips(CRLF) {
        files::judge_crlf(&mut exam)?;
    }
    if exam.has_use_for(files::PATH_RULES) {
        files::judge_paths(&mut exam)?;
    }
    if exam.has_use_for(blasts::rules()) {
        blasts::judge(&mut exam)?;
    }
    errors::judge(&mut exam)?;
    if exam.sheet.wants(NO_PANIC) {
        panics::judge(&mut exam)?;
    }
    Ok(())
}
