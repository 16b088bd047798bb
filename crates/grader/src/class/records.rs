//! What earlier gradings found, so that no submission is run twice.
//!
//! Each record is a file that is named after a fingerprint of all that went into it, and is written
//! as soon as its student is done. A record that cannot be read only costs the time to grade again.

use super::out::cannot_write;
use crate::grading::Findings;
use crate::judge::Report;
use crate::tool::Tool;
use anyhow::{Context, Result};
use serde_json::{json, Value};
use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

const FOLDER: &str = ".records";
const ENDING: &str = "json";

/// The findings on a submission, or why it could not be run.
pub type Outcome = Result<Findings, String>;

pub struct Records {
    folder: PathBuf,
    tool: Tool,
}

impl Records {
    /// The records in `out`. They tell as much as the reports do, so only this user may read them.
    pub fn open(out: &Path, tool: Tool) -> Result<Self> {
        let folder = out.join(FOLDER);
        let made = fs::DirBuilder::new().recursive(true).mode(0o700).create(&folder);
        made.with_context(|| cannot_write(&folder))?;
        Ok(Self { folder, tool })
    }

    pub fn load(&self, fingerprint: &str) -> Option<Outcome> {
        let record: Value = serde_json::from_slice(&fs::read(self.path(fingerprint)).ok()?).ok()?;
        if let Some(reason) = record["error"].as_str() {
            return Some(Err(reason.into()));
        }
        let report = Report::from_record(&record["rules"], &self.tool.rules())?;
        let build_command = record["build_command"].as_str().map(String::from);
        let other_hand_ins = serde_json::from_value(record["other_hand_ins"].clone()).ok()?;
        Some(Ok(Findings { report, build_command, other_hand_ins }))
    }

    pub fn save(&self, fingerprint: &str, outcome: &Outcome) -> Result<()> {
        let record = match outcome {
            Ok(Findings { report, build_command, other_hand_ins }) => {
                json!({ "rules": report.to_record(), "build_command": build_command, "other_hand_ins": other_hand_ins })
            }
            Err(reason) => json!({ "error": reason }),
        };
        let path = self.path(fingerprint);
        replace_file::write(&path, record.to_string()).with_context(|| cannot_write(&path))
    }

    /// Removes all records but those with the `fingerprints`. One that stays by mistake does no harm.
    pub fn keep_only<'a>(&self, fingerprints: impl Iterator<Item = &'a str>) {
        let kept: HashSet<PathBuf> = fingerprints.map(|it| self.path(it)).collect();
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            if !kept.contains(&entry.path()) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn path(&self, fingerprint: &str) -> PathBuf {
        self.folder.join(fingerprint).with_extension(ENDING)
    }
}
