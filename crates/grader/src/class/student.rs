//! How one student fared.

use crate::judge::{Report, Verdict};
use std::ffi::OsString;

pub struct Student {
    /// The name of the student's folder.
    pub name: OsString,
    /// The report, or why the program could not be run.
    pub outcome: Result<Report, String>,
}

impl Student {
    pub(super) fn report_text(&self) -> String {
        match &self.outcome {
            Ok(report) => report.to_string(),
            Err(reason) => format!("not graded: {reason}\n"),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|report| !report.has_failure())
    }

    /// Whether nothing failed, but a rule was not judged, so that the teacher has to look.
    pub fn needs_a_look(&self) -> bool {
        self.has_passed() && self.outcome.as_ref().is_ok_and(Report::has_rule_not_judged)
    }

    /// One line: the totals, or why there are none.
    pub fn summary(&self) -> String {
        match &self.outcome {
            Ok(report) => report.totals(),
            Err(_) => self.report_text().lines().next().unwrap_or_default().into(),
        }
    }

    /// The verdict on the rule with that `id`.
    pub fn verdict(&self, id: &str) -> Verdict {
        let mut judgements = self.outcome.iter().flat_map(Report::judgements);
        judgements.find(|one| one.rule.id == id).map_or(Verdict::NotJudged, |one| one.verdict)
    }
}
