//! What has been found so far, and how that becomes a verdict.

use super::report::{Judgement, Report, Verdict};
use super::rule::{Rule, Weight};
use super::selection::Selection;
use std::collections::HashMap;
use std::iter::successors;

/// What a case showed about a rule, from the least grave up. The strings give the details.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Nothing went wrong, but that is no evidence that the rule holds.
    Nothing,
    /// The case was passed over, because that other rule does not hold.
    Waits(&'static Rule),
    /// The case could have broken the rule, and did not.
    Holds,
    Unclear(String),
    /// The case went wrong by a fault that the other rule names.
    SameFault(&'static Rule, String),
    /// Worth telling, but no breach of the assignment, even on a required rule.
    Remark(String),
    Breaks(String),
}

impl Finding {
    /// The rule holds, unless there is a `fault`.
    pub fn unless(fault: Option<String>) -> Self {
        fault.map_or(Self::Holds, Self::Breaks)
    }

    /// The first of the gravest of `findings`.
    pub fn gravest(findings: impl IntoIterator<Item = Self>) -> Self {
        findings.into_iter().fold(Self::Nothing, Self::or_graver)
    }

    /// This finding, unless `other` is graver.
    pub fn or_graver(self, other: Self) -> Self {
        if other.gravity() > self.gravity() {
            other
        } else {
            self
        }
    }

    /// This finding, from a case that can break its rule but is too little to show that it holds.
    pub fn without_credit(self) -> Self {
        if self == Self::Holds {
            Self::Nothing
        } else {
            self
        }
    }

    /// Whether a case was tried that says anything about its rule.
    pub fn is_evidence(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Waits(_))
    }

    fn gravity(&self) -> u8 {
        match self {
            Self::Nothing => 0,
            Self::Waits(_) => 1,
            Self::Holds => 2,
            Self::Unclear(_) => 3,
            Self::SameFault(..) => 4,
            Self::Remark(_) => 5,
            Self::Breaks(_) => 6,
        }
    }
}

pub struct Sheet<'a> {
    selection: &'a Selection,
    findings: HashMap<&'static str, Finding>,
    hurried: Vec<&'static Rule>,
}

impl<'a> Sheet<'a> {
    pub fn new(selection: &'a Selection) -> Self {
        Self { selection, findings: HashMap::new(), hurried: Vec::new() }
    }

    /// Of all the findings on a rule, the first of the gravest is kept.
    pub fn note(&mut self, rule: &Rule, finding: Finding) {
        let old = self.findings.remove(rule.id).unwrap_or(Finding::Nothing);
        self.findings.insert(rule.id, old.or_graver(finding));
    }

    /// Notes that some cases of `rule` were left out for lack of time.
    pub fn note_haste(&mut self, rule: &'static Rule) {
        self.hurried.push(rule);
    }

    /// Whether `rule` has had its turn, and was not found to hold.
    pub fn is_in_doubt(&self, rule: &Rule) -> bool {
        !matches!(self.findings.get(rule.id), None | Some(Finding::Holds | Finding::Remark(_)))
    }

    pub fn holds(&self, rule: &Rule) -> bool {
        self.findings.get(rule.id) == Some(&Finding::Holds)
    }

    pub fn is_broken(&self, rule: &Rule) -> bool {
        matches!(self.findings.get(rule.id), Some(Finding::Breaks(_)))
    }

    pub fn into_report(self) -> Report {
        Report::new(self.selection.rules().iter().map(|rule| self.judgement(rule)).collect())
    }

    fn judgement(&self, rule: &'static Rule) -> Judgement {
        let remark = if self.selection.requires(rule) { Verdict::Failed } else { Verdict::Remark };
        let breach = if rule.weight == Weight::Required { Verdict::Failed } else { remark };
        let failure = self.failure_behind(rule);
        let (verdict, detail) = match self.findings.get(rule.id).unwrap_or(&Finding::Nothing) {
            Finding::Holds if self.hurried.contains(&rule) => {
                (Verdict::Ok, "the program is slow, so only some cases were tried".into())
            }
            Finding::Holds => (Verdict::Ok, String::new()),
            Finding::Nothing => (Verdict::NotJudged, "no run got far enough to show it".into()),
            Finding::Unclear(reason) => (Verdict::NotJudged, reason.clone()),
            Finding::Waits(cause) => {
                let id = failure.unwrap_or(cause).id;
                (Verdict::NotJudged, format!("it depends on `{id}`, which does not hold"))
            }
            Finding::SameFault(cause, _) if self.shows(cause) => {
                (Verdict::NotJudged, format!("it ran into the fault that `{}` shows", cause.id))
            }
            // Here the report leaves the other rule out, so this one has to name the fault.
            Finding::SameFault(_, detail) | Finding::Breaks(detail) => (breach, detail.clone()),
            Finding::Remark(detail) => (remark, detail.clone()),
        };
        let waits_behind = failure.filter(|_| verdict == Verdict::NotJudged);
        Judgement { rule, verdict, detail, waits_behind }
    }

    fn shows(&self, rule: &Rule) -> bool {
        self.selection.rules().contains(&rule)
    }

    /// The failed rule at the end of the chain of causes that starts at `rule`.
    fn failure_behind(&self, rule: &'static Rule) -> Option<&'static Rule> {
        let cause = |rule: &&'static Rule| match self.findings.get(rule.id)? {
            Finding::Waits(cause) => Some(*cause),
            Finding::SameFault(cause, _) => Some(*cause).filter(|cause| self.shows(cause)),
            _ => None,
        };
        let last = successors(Some(rule), cause).take(self.findings.len() + 1).last()?;
        matches!(self.findings.get(last.id)?, Finding::Breaks(_) | Finding::SameFault(..))
            .then_some(last)
    }
}
