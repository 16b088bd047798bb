//! The rules that the user asked for: those on the program's runs, and those on its source.

use crate::judge::{Rule, Selection, Tool};
use crate::source;
use anyhow::Result;

impl Tool {
    /// The name of the assignment.
    pub fn name(self) -> &'static str {
        match self {
            Self::Laberinto => "laberinto",
            Self::Bomberman => "bomberman",
        }
    }

    pub fn source_rules(self) -> &'static [&'static Rule] {
        match self {
            Self::Laberinto => &[],
            Self::Bomberman => source::RULES,
        }
    }

    pub fn all_rules(self) -> Vec<&'static Rule> {
        [self.rules(), self.source_rules()].concat()
    }
}

pub struct Choice {
    pub tool: Tool,
    /// Every rule that is reported, in order.
    pub rules: Vec<&'static Rule>,
    /// Those that the program must be run for, if there are any.
    pub(super) runs: Option<Selection>,
    /// The ids that were given to `--only`, `--skip` and `--require`.
    pub(super) options: [Vec<String>; 3],
}

impl Choice {
    pub fn new(tool: Tool, only: &[String], skip: &[String], require: &[String]) -> Result<Self> {
        let rules = Selection::new(&tool.all_rules(), only, skip, require)?.rules().to_vec();
        let options = [only, skip, require].map(<[String]>::to_vec);
        let [only, skip, require] = options.clone().map(|mut ids| {
            ids.retain(|id| tool.rules().iter().any(|rule| rule.id == id));
            ids
        });
        let needs_runs = rules.iter().any(|rule| tool.rules().contains(rule));
        let runs = needs_runs.then(|| Selection::new(tool.rules(), &only, &skip, &require));
        Ok(Self { tool, rules, runs: runs.transpose()?, options })
    }

    /// Whether `rule` was given to `--require`.
    pub fn requires(&self, rule: &Rule) -> bool {
        let [_, _, require] = &self.options;
        require.iter().any(|id| id == rule.id)
    }
}
