//! The rules that the user asked for.

use super::rule::Rule;
use anyhow::{bail, ensure, Result};

pub struct Selection {
    rules: Vec<&'static Rule>,
    skipped: Vec<String>,
    /// The ids of the rules whose remarks count as failures.
    required: Vec<String>,
}

impl Selection {
    /// Those of `all` that are in `only`, or every one if it is empty, and not in `skip`.
    pub fn new(
        all: &[&'static Rule],
        only: &[String],
        skip: &[String],
        require: &[String],
    ) -> Result<Self> {
        for id in [only, skip, require].concat() {
            if !all.iter().any(|rule| rule.id == id) {
                let ids: Vec<&str> = all.iter().map(|rule| rule.id).collect();
                bail!("no rule has the id {id:?}. The ids are: {}", ids.join(", "));
            }
        }
        if let Some(id) = require.iter().find(|id| skip.contains(id)) {
            bail!("{id} is given to both --require and --skip");
        }
        let mut rules = all.to_vec();
        rules.retain(|rule| (only.is_empty() || names(only, rule)) && !names(skip, rule));
        ensure!(!rules.is_empty(), "--skip leaves no rule to judge");
        Ok(Self { rules, skipped: skip.to_vec(), required: require.to_vec() })
    }

    pub fn rules(&self) -> &[&'static Rule] {
        &self.rules
    }

    pub(super) fn skips(&self, rule: &Rule) -> bool {
        names(&self.skipped, rule)
    }

    pub(super) fn requires(&self, rule: &Rule) -> bool {
        names(&self.required, rule)
    }
}

fn names(ids: &[String], rule: &Rule) -> bool {
    ids.iter().any(|id| id == rule.id)
}
