//! What earlier gradings found, so that no submission is run twice.
//!
//! Each student has a record, which is written as soon as that student is done. A record that cannot
//! be read only costs the time to grade again.

use super::out::{self, cannot_write};
use super::roster::Entry;
use crate::fingerprint;
use crate::grading::{Findings, Inputs};
use crate::judge::Report;
use crate::tool::Tool;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = ".records";

/// The findings on a submission, or why it could not be run.
pub type Outcome = Result<Findings, String>;

pub struct Records {
    folder: PathBuf,
    tool: Tool,
}

#[derive(Serialize, Deserialize)]
struct Record {
    inputs: Inputs,
    /// Whether the same inputs would give this outcome again. If not, the machine may be at fault.
    is_certain: bool,
    /// The fields of an [`Outcome`].
    outcome: Result<(Value, Option<String>, Vec<String>), String>,
}

impl Records {
    /// The records in `out`. If `is_fresh`, they are deleted first.
    pub fn open(out: &Path, tool: Tool, is_fresh: bool) -> Result<Self> {
        let folder = out.join(FOLDER);
        if is_fresh && folder.exists() {
            fs::remove_dir_all(&folder).with_context(|| cannot_write(&folder))?;
        }
        Ok(Self { folder: out::private_folder(folder)?, tool })
    }

    /// The recorded outcome for `entry` if it holds for these `inputs`, or else why it does not.
    /// There is nothing if the student has no record.
    pub fn load(&self, entry: &Entry, inputs: &Inputs) -> Option<Result<Outcome, String>> {
        let record: Record = serde_json::from_slice(&fs::read(self.path(entry)).ok()?).ok()?;
        let changed = inputs.iter().filter(|(name, now)| record.inputs.get(*name) != Some(now));
        let changed: Vec<&str> = changed.map(|(name, _)| name.as_str()).collect();
        if !changed.is_empty() {
            return Some(Err(format!("{} changed", changed.join(" and "))));
        }
        if !record.is_certain || inputs.is_empty() {
            return Some(Err("the last result may have been this machine's fault".into()));
        }
        Some(Ok(match record.outcome {
            Ok((rules, build_command, other_code)) => {
                let report = Report::from_record(&rules, &self.tool.rules())?;
                Ok(Findings { report, build_command, other_code })
            }
            Err(reason) => Err(reason),
        }))
    }

    pub fn save(
        &self,
        entry: &Entry,
        inputs: Inputs,
        outcome: &Outcome,
        is_certain: bool,
    ) -> Result<()> {
        let fields = |it: &Findings| {
            (it.report.to_record(), it.build_command.clone(), it.other_code.clone())
        };
        let outcome = outcome.as_ref().map(fields).map_err(String::clone);
        let (path, record) = (self.path(entry), Record { inputs, is_certain, outcome });
        replace_file::write(&path, serde_json::to_vec(&record)?)
            .with_context(|| cannot_write(&path))
    }

    fn path(&self, entry: &Entry) -> PathBuf {
        let student = format!("{} {}", self.tool.name(), entry.key());
        self.folder.join(fingerprint::of(student.as_bytes()) + ".json")
    }
}
