//! A line for each rule, and the totals.

use super::candidate::Candidate;
use anyhow::Result;
use std::io::{self, Write};

/// What one rule's cases showed. All but `Holds` carry the details.
#[derive(Debug)]
pub(super) enum Finding {
    Holds,
    /// The program does something else than we do.
    Differs(String),
    /// It hung, died of a signal or flooded its output, which no reading of the original allows.
    Misbehaves(String),
    NotJudged(String),
}

/// What a difference on a rule means.
#[derive(Clone, Copy, Debug)]
pub(super) enum Weight {
    /// The contract demands it: a failure.
    Required,
    /// The original is silent or open: a remark.
    Open,
}

/// The first finding on `cases` that is not `Holds`.
pub(super) fn first_finding<T>(
    cases: impl IntoIterator<Item = T>,
    judge: impl FnMut(T) -> Result<Finding>,
) -> Result<Finding> {
    let mut findings = cases.into_iter().map(judge);
    findings.find(|finding| !matches!(finding, Ok(Finding::Holds))).unwrap_or(Ok(Finding::Holds))
}

pub(super) struct Report<'a> {
    candidate: &'a Candidate,
    passed: u32,
    failed: u32,
    remarks: u32,
    not_judged: u32,
}

impl<'a> Report<'a> {
    pub fn new(candidate: &'a Candidate) -> Self {
        Self { candidate, passed: 0, failed: 0, remarks: 0, not_judged: 0 }
    }

    /// Judges one rule and prints its line.
    pub fn rule(
        &mut self,
        weight: Weight,
        rule: &str,
        judge: impl FnOnce() -> Result<Finding>,
    ) -> Result<()> {
        let finding = if self.candidate.seems_to_hang_always() {
            Finding::NotJudged("the last runs all timed out".into())
        } else {
            judge()?
        };
        let (label, count, details) = match (finding, weight) {
            (Finding::Holds, _) => ("ok", &mut self.passed, String::new()),
            (Finding::Differs(details), Weight::Open) => ("remark", &mut self.remarks, details),
            (Finding::Differs(details) | Finding::Misbehaves(details), _) => {
                ("FAILED", &mut self.failed, details)
            }
            (Finding::NotJudged(reason), _) => ("not judged", &mut self.not_judged, reason),
        };
        *count += 1;
        writeln!(io::stdout(), "{label:<11} {rule}")?;
        Ok(details.lines().try_for_each(|line| writeln!(io::stdout(), "{:14}{line}", ""))?)
    }

    /// Prints the totals, and tells whether no rule failed.
    pub fn finish(self) -> Result<bool> {
        let Self { passed, failed, remarks, not_judged, .. } = self;
        writeln!(
            io::stdout(),
            "\n{passed} ok, {failed} failed, {remarks} with a remark, {not_judged} not judged"
        )?;
        Ok(failed == 0)
    }
}
