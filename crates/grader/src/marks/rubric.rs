//! The points of each rule. A rubric file is TOML, with a line such as `runs = 2` for each.

use crate::judge::{Rule, RuleKind, Selection};
use crate::tool::Tool;
use anyhow::{anyhow, bail, ensure, Result};
use std::collections::BTreeMap;
use toml::{Spanned, Value};

/// This keeps every sum finite.
const MAX_POINTS: f64 = 1e6;

const TEMPLATE_HEADING: &str = "\
# Edit the points, and give this file to --rubric. They may have decimals, as in 1.5, and need not
# add up to 100. A rule that is not listed has none.
";

/// The chosen rules, in order, and what each is worth.
pub struct Rubric {
    pub criteria: Vec<Criterion>,
    /// The bytes of the file that it was read from, if there is one.
    pub file: Option<Vec<u8>>,
}

pub struct Criterion {
    pub rule: &'static Rule,
    pub points: f64,
    /// Whether a remark on the rule is a failure.
    pub is_strict: bool,
}

impl Criterion {
    pub fn is_on_source(&self) -> bool {
        self.rule.kind == RuleKind::Source
    }

    /// Whether its verdict has a part in the totals and the exit status.
    pub fn counts(&self) -> bool {
        !self.is_on_source() || self.points > 0.0 || self.is_strict
    }
}

impl Rubric {
    /// The rubric for the rules in `selection`. Without a `file`, the rules have their default points.
    /// A remark on one of the `required` rules is a failure.
    pub fn new(
        tool: Tool,
        selection: &Selection,
        file: Option<Vec<u8>>,
        required: &[&Rule],
    ) -> Result<Self> {
        let points = file.as_ref().map(|bytes| Self::parse(tool, bytes)).transpose()?;
        let criterion = |&rule| {
            let is_required = required.contains(&rule);
            let points = match &points {
                Some(points) => points.get(rule.id).copied().unwrap_or(0.0),
                None => f64::from(rule.weight.max(is_required.into())),
            };
            // To give points to an open rule is to settle it.
            let is_strict = is_required || (rule.kind == RuleKind::Open && points > 0.0);
            Criterion { rule, points, is_strict }
        };
        let criteria: Vec<Criterion> = selection.rules().iter().map(criterion).collect();
        let has_points = criteria.iter().any(|criterion| criterion.points > 0.0);
        ensure!(has_points || points.is_none(), "no rule that is judged has any points");
        Ok(Self { criteria, file })
    }

    /// The points that a rubric file for `tool` gives, by the id of each rule.
    fn parse(tool: Tool, bytes: &[u8]) -> Result<BTreeMap<String, f64>> {
        ensure!(
            !bytes.contains(&0),
            "it is in UTF-16, or is no text: save it as plain text in UTF-8"
        );
        // Only a comment can have a letter that is not ASCII, so its encoding does not matter.
        let text = String::from_utf8_lossy(bytes);
        // TOML knows neither an old Mac's line ends nor the space that is pasted from a web page.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        let table: BTreeMap<String, Spanned<Value>> = toml::from_str(&text).map_err(|error| {
            anyhow!("{error}Each line must be like `runs = 2` or `runs = 1.5`.")
        })?;
        let mut points = BTreeMap::new();
        for (id, value) in &table {
            let line = text[..value.span().start].matches('\n').count() + 1;
            if !tool.rules().iter().any(|rule| rule.id == id) {
                let tool = tool.name();
                bail!("line {line}: no rule has the id {id:?}. `grader rules {tool}` lists them");
            }
            let number =
                value.as_ref().as_float().or(value.as_ref().as_integer().map(|it| it as f64));
            match number.filter(|number| (0.0..=MAX_POINTS).contains(number)) {
                Some(number) => points.insert(id.clone(), number),
                None => {
                    bail!("line {line}: {id} needs a number from 0 to {MAX_POINTS}, without quotes")
                }
            };
        }
        Ok(points)
    }

    /// The file that gives the same marks as no rubric at all.
    pub fn template(tool: Tool) -> String {
        let mut text = format!("# The rubric for {}.\n{TEMPLATE_HEADING}", tool.name());
        for (kind, heading) in [
            (RuleKind::Required, "The assignment requires these."),
            (RuleKind::Open, "It leaves these open. With points, a remark on one is a failure."),
            (RuleKind::Source, "These are about Rust source. They count only with points."),
        ] {
            let line =
                |rule: &Rule| format!("{:<17} = {}  # {}\n", rule.id, rule.weight, rule.title);
            let lines: String =
                tool.rules().into_iter().filter(|rule| rule.kind == kind).map(line).collect();
            if !lines.is_empty() {
                text += &format!("\n# {heading}\n{lines}");
            }
        }
        text
    }
}
