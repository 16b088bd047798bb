//! The points of each rule. A rubric file is TOML, with a line such as `runs = 2` for each.

use crate::grading::Choice;
use crate::judge::{Rule, Tool, Weight};
use crate::source;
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
pub struct Rubric(Vec<Criterion>);

pub struct Criterion {
    pub rule: &'static Rule,
    pub points: f64,
    /// Whether a remark on the rule is a failure.
    pub is_strict: bool,
}

impl Criterion {
    pub fn is_on_source(&self) -> bool {
        source::RULES.contains(&self.rule)
    }

    /// Whether its verdict has a part in the totals and the exit status.
    pub fn counts(&self) -> bool {
        !self.is_on_source() || self.points > 0.0 || self.is_strict
    }
}

impl Rubric {
    /// One point for each rule that the assignment or the user requires of a program's runs.
    pub fn equal(choice: &Choice) -> Self {
        Self::new(choice, |rule| f64::from(has_point_by_default(rule) || choice.requires(rule)))
    }

    pub fn parse(choice: &Choice, bytes: &[u8]) -> Result<Self> {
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
            if !choice.tool.all_rules().iter().any(|rule| rule.id == id) {
                let tool = choice.tool.name();
                bail!("line {line}: no rule has the id {id:?}. `grader rules {tool}` lists them");
            }
            let number =
                value.as_ref().as_float().or(value.as_ref().as_integer().map(|it| it as f64));
            match number.filter(|number| (0.0..=MAX_POINTS).contains(number)) {
                Some(number) => points.insert(id.as_str(), number),
                None => {
                    bail!("line {line}: {id} needs a number from 0 to {MAX_POINTS}, without quotes")
                }
            };
        }
        let rubric = Self::new(choice, |rule| points.get(rule.id).copied().unwrap_or(0.0));
        ensure!(rubric.0.iter().any(|it| it.points > 0.0), "no rule that is judged has any points");
        Ok(rubric)
    }

    fn new(choice: &Choice, points_of: impl Fn(&Rule) -> f64) -> Self {
        let criterion = |&rule| {
            let points = points_of(rule);
            // To give points to an open rule is to settle it.
            let is_strict = choice.requires(rule) || (rule.weight == Weight::Open && points > 0.0);
            Criterion { rule, points, is_strict }
        };
        Self(choice.rules.iter().map(criterion).collect())
    }

    pub fn criteria(&self) -> &[Criterion] {
        &self.0
    }

    /// The file that gives the same marks as no rubric at all.
    pub fn template(tool: Tool) -> String {
        let with_weight =
            |weight| tool.rules().iter().copied().filter(|it| it.weight == weight).collect();
        let groups: [(&str, Vec<&Rule>); 3] = [
            ("The assignment requires these.", with_weight(Weight::Required)),
            (
                "It leaves these open. With points, a remark on one is a failure.",
                with_weight(Weight::Open),
            ),
            (
                "These are about Rust source. They count only with points.",
                tool.source_rules().into(),
            ),
        ];
        let mut text = format!("# The rubric for {}.\n{TEMPLATE_HEADING}", tool.name());
        for (heading, rules) in groups.iter().filter(|(_, rules)| !rules.is_empty()) {
            text += &format!("\n# {heading}\n");
            for rule in rules {
                let points = u8::from(has_point_by_default(rule));
                text += &format!("{:<17} = {points}  # {}\n", rule.id, rule.title);
            }
        }
        text
    }
}

fn has_point_by_default(rule: &Rule) -> bool {
    rule.weight == Weight::Required && !source::RULES.contains(&rule)
}
