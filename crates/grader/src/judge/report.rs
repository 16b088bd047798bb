//! The verdicts on one program, and their two written forms.

use super::rule::Rule;
use serde_json::{json, Value};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    Failed,
    Remark,
    NotJudged,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Ok, Self::Failed, Self::Remark, Self::NotJudged];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Failed => "failed",
            Self::Remark => "remark",
            Self::NotJudged => "not judged",
        }
    }
}

pub struct Judgement {
    pub rule: &'static Rule,
    pub verdict: Verdict,
    /// The evidence. Its first line says what is wrong.
    pub detail: String,
    /// For a rule that is not judged by the student's own doing: the failed rule that it waits
    /// behind, directly or through others.
    #[allow(dead_code)]
    pub waits_behind: Option<&'static Rule>,
}

/// It displays as the text report.
pub struct Report {
    judgements: Vec<Judgement>,
}

impl Report {
    pub(super) fn new(judgements: Vec<Judgement>) -> Self {
        Self { judgements }
    }

    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(move |judgement| judgement.verdict == verdict)
    }

    pub fn has_failure(&self) -> bool {
        self.with_verdict(Verdict::Failed).next().is_some()
    }

    pub fn has_rule_not_judged(&self) -> bool {
        self.with_verdict(Verdict::NotJudged).next().is_some()
    }

    pub fn totals(&self) -> String {
        let [ok, failed, remarks, not_judged] =
            Verdict::ALL.map(|verdict| self.with_verdict(verdict).count());
        format!("{ok} ok, {failed} failed, {remarks} with a remark, {not_judged} not judged")
    }

    pub fn to_json(&self) -> Value {
        let rules = self.judgements.iter().map(|Judgement { rule, verdict, detail, .. }| {
            json!({ "id": rule.id, "title": rule.title, "verdict": verdict.name(), "detail": detail })
        });
        json!({ "rules": rules.collect::<Value>() })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Judgement { rule, verdict, detail, .. } in &self.judgements {
            let label = if *verdict == Verdict::Failed { "FAILED" } else { verdict.name() };
            writeln!(f, "{label:<11} {}: {}", rule.id, rule.title)?;
            for line in detail.lines() {
                writeln!(f, "{:14}{line}", "")?;
            }
        }
        writeln!(f, "\n{}", self.totals())
    }
}
