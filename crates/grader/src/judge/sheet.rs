//! What has been found so far, and how that becomes a verdict.

use super::report::{Judgement, Report, Verdict};
use super::rule::{Rule, Weight};
use super::selection::Selection;
use std::collections::HashMap;

/// What a case showed about a rule. The strings give the details.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Holds,
    Unclear(String),
    /// No case could be tried, because the program breaks that other rule.
    DependsOn(&'static Rule),
    /// The case went wrong by a fault that the other rule has named already.
    SameFault(&'static Rule, String),
    /// Worth telling, but no breach of the assignment, even on a required rule.
    Remark(String),
    Breaks(String),
}

impl Finding {
    /// This finding, unless `other` is graver.
    pub fn or_graver(self, other: Self) -> Self {
        if other.gravity() > self.gravity() {
            other
        } else {
            self
        }
    }

    fn gravity(&self) -> u8 {
        match self {
            Self::Holds => 0,
            Self::Unclear(_) | Self::DependsOn(_) => 1,
            Self::SameFault(..) => 2,
            Self::Remark(_) => 3,
            Self::Breaks(_) => 4,
        }
    }
}

pub struct Sheet<'a> {
    selection: &'a Selection,
    findings: HashMap<&'static str, Finding>,
}

impl<'a> Sheet<'a> {
    pub fn new(selection: &'a Selection) -> Self {
        Self { selection, findings: HashMap::new() }
    }

    /// Whether the report will show `rule`.
    pub fn wants(&self, rule: &Rule) -> bool {
        self.selection.rules().contains(&rule)
    }

    /// Whether the user named `rule` to be left out.
    pub fn skips(&self, rule: &Rule) -> bool {
        self.selection.skips(rule)
    }

    /// Of all the findings on a rule, the first of the gravest kind is kept.
    pub fn note(&mut self, rule: &Rule, finding: Finding) {
        let old = self.findings.remove(rule.id).unwrap_or(Finding::Holds);
        self.findings.insert(rule.id, old.or_graver(finding));
    }

    /// Notes that each of `rules` that has no finding yet must wait until `cause` is mended.
    pub fn leave(&mut self, rules: &[&Rule], cause: &'static Rule) {
        for rule in rules {
            self.findings.entry(rule.id).or_insert(Finding::DependsOn(cause));
        }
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
        let untried = Finding::Unclear("no run got far enough to show it".into());
        let (verdict, detail) = match self.findings.get(rule.id).cloned().unwrap_or(untried) {
            Finding::Holds => (Verdict::Ok, String::new()),
            Finding::Unclear(reason) => (Verdict::NotJudged, reason),
            Finding::DependsOn(cause) => {
                (Verdict::NotJudged, format!("it depends on `{}`, which does not hold", cause.id))
            }
            Finding::SameFault(cause, _) if self.wants(cause) => {
                (Verdict::NotJudged, format!("it ran into the fault that `{}` shows", cause.id))
            }
            // Here the report leaves the other rule out, so this one has to name the fault.
            Finding::SameFault(_, detail) | Finding::Breaks(detail) => (breach, detail),
            Finding::Remark(detail) => (remark, detail),
        };
        let waits_behind = self.failure_behind(rule).filter(|_| verdict == Verdict::NotJudged);
        Judgement { rule, verdict, detail, waits_behind }
    }

    fn failure_behind(&self, rule: &'static Rule) -> Option<&'static Rule> {
        let cause = |rule: &&'static Rule| match self.findings.get(rule.id)? {
            Finding::DependsOn(cause) | Finding::SameFault(cause, _) => Some(*cause),
            _ => None,
        };
        let chain = std::iter::successors(Some(rule), cause).take(self.findings.len() + 1);
        chain.skip(1).find(|cause| self.is_broken(cause))
    }
}
