//! The folder of results. It is written in one go, and nothing that a person put there is lost.
//!
//! A hidden file holds a fingerprint of each file as the grader wrote it. A file that no longer
//! has its fingerprint was edited.

use crate::fingerprint;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

pub const WORKBOOK: &str = "class.xlsx";
pub const CSV: &str = "class.csv";
pub const WORKSHEET: &str = "worksheet.csv";
pub const FEEDBACK: &str = "feedback.zip";
/// A copy of the last rubric that was given. It is used until another one is.
pub const RUBRIC: &str = ".rubric.toml";
pub const WRITTEN: &str = ".written.json";
/// Each grading that has files to set aside makes a numbered folder in this one.
pub const EARLIER: &str = "earlier-marks";

pub struct Out<'a> {
    folder: &'a Path,
    /// The fingerprint of each file that the last grading wrote, by the [`key`] of its name.
    /// Without them, every file counts as edited.
    written: BTreeMap<String, String>,
}

impl<'a> Out<'a> {
    /// Makes `folder`, and checks that the files `names` can be written there, before any long work.
    pub fn open(folder: &'a Path, names: impl Iterator<Item = String>) -> Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let fixed_names = [WORKBOOK, CSV, WORKSHEET, FEEDBACK, WRITTEN].map(String::from);
        for path in names.chain(fixed_names).map(|name| folder.join(name)) {
            replace_file::check(&path).with_context(|| cannot_write(&path))?;
        }
        let written = fs::read(folder.join(WRITTEN)).unwrap_or_default();
        Ok(Self { folder, written: serde_json::from_slice(&written).unwrap_or_default() })
    }

    /// What the file `name` will hold if `bytes` are due there. If the last grading wrote the same
    /// bytes, any edits since then still hold, and stay.
    pub fn with_edits(&self, name: &str, bytes: &[u8]) -> Vec<u8> {
        let is_same = self.written.get(&key(name.as_ref())) == Some(&fingerprint::of(bytes));
        is_same.then(|| fs::read(self.folder.join(name)).ok()).flatten().unwrap_or(bytes.into())
    }

    /// Writes `files`. Gives the new paths of the files that were set aside: those that were edited,
    /// and those that this grading no longer writes, such as the report of a student who has left.
    pub fn write(&self, files: &BTreeMap<String, Vec<u8>>) -> Result<Vec<PathBuf>> {
        let new: BTreeMap<String, String> = files
            .iter()
            .map(|(name, bytes)| (key(name.as_ref()), fingerprint::of(bytes)))
            .collect();
        let entries = self.folder.read_dir().with_context(|| cannot_write(self.folder))?.flatten();
        let mut obsolete: Vec<OsString> = entries.map(|entry| entry.file_name()).collect();
        obsolete
            .retain(|name| self.written.contains_key(&key(name)) && !new.contains_key(&key(name)));

        let mut to_set_aside = obsolete.clone();
        let mut to_write = Vec::new();
        for (name, bytes) in files {
            let path = self.folder.join(name);
            if path.exists() {
                let found = fs::read(&path).with_context(|| cannot_write(&path))?;
                let as_written = self.written.get(&key(name.as_ref()));
                if as_written.is_some() && found == self.with_edits(name, bytes) {
                    continue;
                }
                let is_edited = as_written != Some(&fingerprint::of(&found));
                let loses_rows = [WORKBOOK, CSV].contains(&name.as_str()) && !obsolete.is_empty();
                if found != *bytes && (is_edited || loses_rows) {
                    to_set_aside.push(name.into());
                }
            }
            to_write.push((path, bytes.clone()));
        }
        to_write.push((self.folder.join(WRITTEN), serde_json::to_vec_pretty(&new)?));

        let set_aside = self.set_aside(&to_set_aside)?;
        for path in obsolete.iter().map(|name| self.folder.join(name)) {
            fs::remove_file(&path).with_context(|| cannot_write(&path))?;
        }
        for (path, bytes) in to_write {
            replace_file::write(&path, bytes).with_context(|| cannot_write(&path))?;
        }
        Ok(set_aside)
    }

    /// Copies the files `names` to a new folder, and gives their paths there.
    fn set_aside(&self, names: &[OsString]) -> Result<Vec<PathBuf>> {
        let mut folders =
            (1_u64..).map(|number| self.folder.join(EARLIER).join(number.to_string()));
        let folder = folders.find(|folder| !folder.exists()).expect("the numbers do not run out");
        let copy = |name| {
            let path = private_folder(folder.clone())?.join(name);
            fs::copy(self.folder.join(name), &path)
                .with_context(|| cannot_write(&path))
                .map(|_| path)
        };
        names.iter().map(copy).collect()
    }
}

/// Makes a folder that only this user may enter. What goes into it tells as much as the reports do,
/// and the teacher may have protected those.
pub fn private_folder(path: PathBuf) -> Result<PathBuf> {
    let made = fs::DirBuilder::new().recursive(true).mode(0o700).create(&path);
    made.with_context(|| cannot_write(&path)).map(|()| path)
}

/// A file's name in ASCII, since JSON cannot hold every name.
fn key(name: &OsStr) -> String {
    name.as_encoded_bytes().escape_ascii().to_string()
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
