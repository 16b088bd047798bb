//! What one grading hands on to the next: the teacher's marks and comments, and the last results.
//!
//! The teacher types into the workbook, so a row there always wins. The gradebook keeps a copy for
//! when there is no such row: the student is missing from a download, or the workbook was deleted.

use super::out::{self, cannot_write, WORKBOOK};
use super::roster::{key, Entry};
use super::typed::{self, TypedRow};
use crate::marks::Decision;
use crate::tool::Tool;
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const FOLDER: &str = ".gradebook";
const FILE: &str = "gradebook.json";

/// Users keep this file from one release to the next, so a new field needs a default.
#[derive(Default, Serialize, Deserialize)]
pub struct Gradebook {
    /// The assignment of the last grading, and those of its options that can change a score.
    pub tool: Option<String>,
    pub options: Option<String>,
    /// Everyone who was ever graded here, by [`key`].
    pub students: BTreeMap<String, History>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    pub name: String,
    /// The score and the mark of the last grading, in words.
    pub last_result: Option<String>,
    pub decision: Decision,
    /// The verdicts that the teacher saw when typing the mark, by the id of each rule.
    pub verdicts_when_marked: BTreeMap<String, String>,
}

impl Gradebook {
    /// Reads the gradebook in `out`, and adds what has been typed into the workbook since.
    pub fn read(out: &Path, tool: Tool, entries: &[Entry]) -> Result<Self> {
        let (path, workbook) = (out.join(FOLDER).join(FILE), out.join(WORKBOOK));
        let load = || -> Result<Self> { Ok(serde_json::from_slice(&fs::read(&path)?)?) };
        let mut book = if path.exists() { load() } else { Ok(Self::default()) }
            .with_context(|| format!("cannot read {}, which has your marks", path.display()))?;
        if workbook.exists() {
            let rows = typed::read(&workbook, book.options.is_some());
            rows.and_then(|rows| book.add(rows, entries)).with_context(|| {
                format!("mend {}, or move it away to go on without what was typed there since the last grading", workbook.display())
            })?;
        }
        book.check_same_work(tool, entries)?;
        Ok(Self { tool: Some(tool.name().into()), ..book })
    }

    /// What was typed must not pass to another assignment, or to another person with the same id.
    fn check_same_work(&self, tool: Tool, entries: &[Entry]) -> Result<()> {
        for entry in entries {
            let History { name, decision, .. } = self.history(entry);
            if decision == Decision::default() {
                continue;
            }
            ensure!(
                self.tool.as_ref().is_none_or(|last| last == tool.name()),
                "what you typed for {name} is for the other assignment: give another --out"
            );
            ensure!(
                name == entry.name,
                "you typed in the row of {name}, whose id is now that of {}: give another --out, \
                 or put the new name in that row of {WORKBOOK} if it is the same person",
                entry.name
            );
        }
        Ok(())
    }

    fn add(&mut self, rows: Vec<TypedRow>, entries: &[Entry]) -> Result<()> {
        let mut known = BTreeSet::from_iter(entries.iter().map(|it| (it.key(), it.name.clone())));
        known.extend(self.students.iter().map(|(key, it)| (key.clone(), it.name.clone())));
        let mut seen = BTreeMap::new();
        for TypedRow { number, name, id, decision, has_other_score, verdicts } in rows {
            let key = key(&name, id);
            if !known.contains(&(key.clone(), name.clone())) {
                let is_blank = decision == Decision::default();
                ensure!(
                    is_blank,
                    "row {number}: no student has the name {name:?} and this row's id"
                );
                continue;
            }
            if let Some((first, other)) = seen.insert(key.clone(), (number, decision.clone())) {
                ensure!(
                    other == decision,
                    "rows {first} and {number} are both for {name}, and differ"
                );
            }
            let history = self.students.entry(key).or_default();
            let is_marked = history.decision.mark.or(decision.mark).is_some();
            ensure!(
                is_marked || !has_other_score,
                "row {number}: the score was edited: type it as a mark"
            );
            if history.decision.mark != decision.mark {
                history.verdicts_when_marked = verdicts;
            }
            (history.name, history.decision) = (name, decision);
        }
        Ok(())
    }

    pub fn history(&self, entry: &Entry) -> History {
        self.students.get(&entry.key()).cloned().unwrap_or_default()
    }

    pub fn save(&self, out: &Path) -> Result<()> {
        let path = out::private_folder(out.join(FOLDER))?.join(FILE);
        replace_file::write(&path, serde_json::to_string_pretty(self)?)
            .with_context(|| cannot_write(&path))
    }
}
