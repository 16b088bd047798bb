//! What has been found about each rule so far, and how that becomes its verdict.

use super::finding::Finding;
use super::report::{Judgement, Report, Verdict};
use super::rule::{Rule, RuleKind};
use super::scope::{Role, Scope};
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
    /// The cases of each rule that went wrong, by the rule's id. A rule that did not pass, and has
    /// none here, is taken to go wrong wherever it is used.
    pub wrong_cases: HashMap<&'static str, Vec<Scope>>,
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

    pub fn wrong_cases(&self, rule: &Rule) -> &[Scope] {
        self.wrong_cases.get(rule.id).map_or(&[], Vec::as_slice)
    }

    /// Keeps `case`, unless an earlier one explains it, and uses `rule` in no other direction.
    pub fn add_wrong_case(&mut self, rule: &Rule, case: Scope) {
        let cases = self.wrong_cases.entry(rule.id).or_default();
        let is_narrower = |it: &Scope| it.uses_of(rule).all(|it| case.dependencies.contains(it));
        if !cases.iter().any(|earlier| earlier.explains(rule, &case) && is_narrower(earlier)) {
            cases.push(case);
        }
    }

    /// The failed rule that could spoil `case` of `rule`, and the role of the case that it failed. A
    /// failure in a main idea is preferred to one in a detail.
    pub fn explanation(&self, rule: &Rule, case: &Scope) -> Option<(&'static Rule, Role)> {
        let others = case.dependencies.iter().map(|&(other, _)| other).filter(|&it| it != rule);
        let causes = others.filter(|other| self.did_not_pass(other)).filter_map(|other| {
            let wrong = self.wrong_cases(other);
            let roles = wrong.iter().filter(|it| it.explains(other, case)).map(|it| it.role);
            let role = if wrong.is_empty() { Role::Main } else { roles.min()? };
            Some((self.failure_behind(other).unwrap_or(other), role))
        });
        causes.min_by_key(|&(_, role)| role)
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
