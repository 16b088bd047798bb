//! What has been found about each rule so far, and how that becomes its verdict.

use super::fault::{Dependency, Fault};
use super::finding::Finding;
use super::report::{Judgement, Report, Verdict};
use super::rule::{Rule, RuleKind};
use std::collections::HashMap;
use std::iter::successors;

#[derive(Default)]
pub struct Verdicts {
    /// The rules that the report will show.
    reported: Vec<&'static Rule>,
    /// The worst finding on each rule that has had its turn, by the rule's id.
    findings: HashMap<&'static str, Finding>,
    /// The rules of which some cases were left out for lack of time.
    pub cut_short: Vec<&'static Rule>,
    /// The cases that went wrong. A rule that did not pass, and has none here, is taken to go wrong
    /// wherever it is used.
    faults: Vec<Fault>,
}

impl Verdicts {
    pub fn new(reported: Vec<&'static Rule>) -> Self {
        Self { reported, ..Self::default() }
    }

    pub fn record(&mut self, rule: &Rule, finding: Finding) {
        let old = self.findings.remove(rule.id).unwrap_or(Finding::NoEvidence);
        self.findings.insert(rule.id, old.or_worse(finding));
    }

    /// The worst finding on `rule` so far.
    pub fn on(&self, rule: &Rule) -> &Finding {
        self.findings.get(rule.id).unwrap_or(&Finding::NoEvidence)
    }

    /// Whether `rule` has had its turn, and did not pass.
    pub fn did_not_pass(&self, rule: &Rule) -> bool {
        !matches!(self.findings.get(rule.id), None | Some(Finding::Passed | Finding::Remark(_)))
    }

    pub fn has_failed(&self, rule: &Rule) -> bool {
        matches!(self.on(rule), Finding::Failed(_))
    }

    /// Whether the report will show the failure that keeps `rule` from passing.
    pub fn is_reported(&self, rule: &'static Rule) -> bool {
        self.reported.contains(&self.failure_behind(rule).unwrap_or(rule))
    }

    pub fn faults_of<'a>(&'a self, rule: &'a Rule) -> impl Iterator<Item = &'a Fault> {
        self.faults.iter().filter(move |fault| fault.rule == rule)
    }

    /// Keeps `fault`, unless an earlier fault in fewer directions explains it.
    pub fn add_fault(&mut self, fault: Fault) {
        let is_simpler = |earlier: &Fault| {
            earlier.explains(&fault.dependencies)
                && earlier.own().all(|it| fault.dependencies.contains(it))
        };
        if !self.faults_of(fault.rule).any(is_simpler) {
            self.faults.push(fault);
        }
    }

    pub fn forget_faults_of(&mut self, rule: &Rule) {
        self.faults.retain(|fault| fault.rule != rule);
    }

    /// Another rule whose failure could spoil a case of `rule` with these `dependencies`, and
    /// whether that failure is only in a detail. A failure in a main idea is preferred.
    pub fn explanation(
        &self,
        rule: &Rule,
        dependencies: &[Dependency],
    ) -> Option<(&'static Rule, bool)> {
        let mut causes = Vec::new();
        for &(other, _) in dependencies {
            if other != rule && self.did_not_pass(other) {
                causes.extend(self.faults_of(other).next().is_none().then_some((other, false)));
                let faults = self.faults_of(other).filter(|fault| fault.explains(dependencies));
                causes.extend(faults.map(|fault| (other, fault.is_detail)));
            }
        }
        causes.into_iter().min_by_key(|&(_, is_detail)| is_detail)
    }

    pub fn into_report(self) -> Report {
        self.reported.iter().map(|rule| self.judgement(rule)).collect()
    }

    fn judgement(&self, rule: &'static Rule) -> Judgement {
        let breach = if rule.kind == RuleKind::Open { Verdict::Remark } else { Verdict::Failed };
        let failure = self.failure_behind(rule);
        let (verdict, detail) = match self.on(rule) {
            Finding::Passed if self.cut_short.contains(&rule) => {
                (Verdict::Ok, "the program is slow, so only some cases were tried".into())
            }
            Finding::Passed => (Verdict::Ok, String::new()),
            Finding::NoEvidence => (Verdict::NotJudged, "no run got far enough to show it".into()),
            Finding::Undecided(reason) => (Verdict::NotJudged, reason.clone()),
            Finding::Blocked(cause) => {
                let id = failure.unwrap_or(cause).id;
                (Verdict::NotJudged, format!("it depends on `{id}`, which does not hold"))
            }
            Finding::SameFault(cause, _) if self.reported.contains(cause) => {
                let id = failure.unwrap_or(cause).id;
                (Verdict::NotJudged, format!("it ran into the fault that `{id}` shows"))
            }
            // Here the report leaves the other rule out, so this one has to name the fault.
            Finding::SameFault(_, detail) | Finding::Failed(detail) => (breach, detail.clone()),
            Finding::Remark(detail) => (Verdict::Remark, detail.clone()),
        };
        let blocked_by = failure.filter(|_| verdict == Verdict::NotJudged);
        Judgement { rule, verdict, detail, blocked_by }
    }

    /// The failed rule at the end of the chain of causes that starts at `rule`.
    fn failure_behind(&self, rule: &'static Rule) -> Option<&'static Rule> {
        let cause = |rule: &&'static Rule| match *self.on(rule) {
            Finding::Blocked(cause) => Some(cause),
            Finding::SameFault(cause, _) if self.reported.contains(&cause) => Some(cause),
            _ => None,
        };
        let last = successors(Some(rule), cause).take(self.findings.len() + 1).last()?;
        self.on(last).is_wrong().then_some(last)
    }
}
