//! The verdicts on one program.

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

/// It displays as its lines of the text report.
#[derive(Clone)]
pub struct Judgement {
    pub rule: &'static Rule,
    pub verdict: Verdict,
    /// The evidence. Its first line says what is wrong.
    pub detail: String,
    /// The failed rule that kept this one from being judged, directly or through other rules.
    pub blocked_by: Option<&'static Rule>,
}

impl Judgement {
    /// The id of the rule, and the line that says what is wrong.
    pub fn headline(&self) -> String {
        format!("{}: {}", self.rule.id, self.cause())
    }

    pub fn cause(&self) -> &str {
        self.detail.lines().next().unwrap_or_default()
    }

    /// Whether the grader could not tell, through no failure of the student's.
    pub fn is_undecided(&self) -> bool {
        self.verdict == Verdict::NotJudged && self.blocked_by.is_none()
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = if self.verdict == Verdict::Failed { "FAILED" } else { self.verdict.name() };
        writeln!(f, "{label:<11} {}: {}", self.rule.id, self.rule.title)?;
        self.detail.lines().try_for_each(|line| writeln!(f, "{:14}{line}", ""))
    }
}

/// It displays as a line for each rule, and one of totals.
#[derive(Default)]
pub struct Report {
    judgements: Vec<Judgement>,
}

impl Report {
    /// Adds a verdict that depends on no other rule.
    pub fn add(&mut self, rule: &'static Rule, verdict: Verdict, detail: String) {
        self.judgements.push(Judgement { rule, verdict, detail, blocked_by: None });
    }

    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The judgement on `rule`, if the report has one.
    pub fn on(&self, rule: &Rule) -> Option<&Judgement> {
        self.judgements.iter().find(|judgement| judgement.rule.id == rule.id)
    }

    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(move |judgement| judgement.verdict == verdict)
    }

    pub fn has_failure(&self) -> bool {
        self.with_verdict(Verdict::Failed).next().is_some()
    }

    pub fn totals(&self) -> String {
        let [ok, failed, remarks, not_judged] =
            Verdict::ALL.map(|verdict| self.with_verdict(verdict).count());
        format!("{ok} ok, {failed} failed, {remarks} with a remark, {not_judged} not judged")
    }

    /// The form in which `--format json` shows the rules.
    pub fn to_json(&self) -> Value {
        let rules = self.judgements.iter().map(|Judgement { rule, verdict, detail, .. }| {
            json!({ "id": rule.id, "title": rule.title, "verdict": verdict.name(), "detail": detail })
        });
        rules.collect()
    }

    /// The form that [`Self::from_record`] reads back whole.
    pub fn to_record(&self) -> Value {
        let rules =
            self.judgements.iter().map(|Judgement { rule, verdict, detail, blocked_by }| {
                json!([rule.id, verdict.name(), detail, blocked_by.map(|cause| cause.id)])
            });
        rules.collect()
    }

    pub fn from_record(record: &Value, rules: &[&'static Rule]) -> Option<Self> {
        let rule = |id: &Value| rules.iter().copied().find(|rule| id == rule.id);
        let judgement = |fields: &Value| {
            Some(Judgement {
                rule: rule(&fields[0])?,
                verdict: Verdict::ALL.into_iter().find(|verdict| fields[1] == verdict.name())?,
                detail: fields[2].as_str()?.into(),
                blocked_by: rule(&fields[3]),
            })
        };
        record.as_array()?.iter().map(judgement).collect()
    }
}

impl FromIterator<Judgement> for Report {
    fn from_iter<I: IntoIterator<Item = Judgement>>(judgements: I) -> Self {
        Self { judgements: judgements.into_iter().collect() }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.judgements.iter().try_for_each(|judgement| write!(f, "{judgement}"))?;
        writeln!(f, "\n{}", self.totals())
    }
}
