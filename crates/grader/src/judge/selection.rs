//! The rules that the user asked for, with `--only` and `--skip`.

use super::rule::Rule;
use anyhow::{ensure, Context, Result};

#[derive(Hash)]
pub struct Selection {
    /// The rules that are reported, in order.
    rules: Vec<&'static Rule>,
    skipped: Vec<&'static Rule>,
}

impl Selection {
    /// Those of `all` that are in `only`, or every one if it is empty, and not in `skip`.
    pub fn new(all: &[&'static Rule], only: &[String], skip: &[String]) -> Result<Self> {
        let (only, skipped) = (rules_with_ids(all, only)?, rules_with_ids(all, skip)?);
        let mut rules = all.to_vec();
        rules.retain(|rule| (only.is_empty() || only.contains(rule)) && !skipped.contains(rule));
        ensure!(!rules.is_empty(), "--skip leaves no rule to judge");
        Ok(Self { rules, skipped })
    }

    pub fn rules(&self) -> &[&'static Rule] {
        &self.rules
    }

    pub fn skips(&self, rule: &Rule) -> bool {
        self.skipped.contains(&rule)
    }
}

/// The rules among `all` that have the `ids`. An unknown id is an error.
pub fn rules_with_ids(all: &[&'static Rule], ids: &[String]) -> Result<Vec<&'static Rule>> {
    let find = |id: &String| {
        all.iter().copied().find(|rule| rule.id == id).with_context(|| {
            let known: Vec<&str> = all.iter().map(|rule| rule.id).collect();
            format!("no rule has the id {id:?}. The ids are: {}", known.join(", "))
        })
    };
    ids.iter().map(find).collect()
}
