//! The folder of results. It is written in one go, and nothing that a person put there is lost.
//!
//! A hidden record holds a fingerprint of each file as the grader wrote it. A file that no longer
//! has its fingerprint was edited.

use crate::fingerprint;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

pub const RECORD: &str = ".written.json";
/// Each grading that has files to set aside makes a numbered folder in this one.
pub const EARLIER: &str = "earlier-marks";

/// The fingerprint of each file, by its name.
type Record = BTreeMap<String, String>;

pub struct Out<'a>(&'a Path);

impl<'a> Out<'a> {
    /// Makes `folder`, and checks that the files `names` can be written there, before any long work.
    pub fn open(folder: &'a Path, names: impl Iterator<Item = OsString>) -> Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        for path in names.chain([RECORD.into()]).map(|name| folder.join(name)) {
            replace_file::check(&path).with_context(|| cannot_write(&path))?;
        }
        Ok(Self(folder))
    }

    /// Writes `files`, of which `tables` sum up the rest. Gives the new paths of the files that were
    /// set aside: those that were edited, and the results of students who are no longer in the class.
    pub fn write(
        &self,
        files: &BTreeMap<OsString, Vec<u8>>,
        tables: &[&str],
    ) -> Result<Vec<PathBuf>> {
        // Without a record, every file counts as edited.
        let old = fs::read(self.0.join(RECORD)).unwrap_or_default();
        let old: Record = serde_json::from_slice(&old).unwrap_or_default();
        let new: Record =
            files.iter().map(|(name, bytes)| (key(name), fingerprint::of(bytes))).collect();

        let entries = self.0.read_dir().with_context(|| cannot_write(self.0))?.flatten();
        let mut obsolete: Vec<OsString> = entries.map(|entry| entry.file_name()).collect();
        obsolete.retain(|name| old.contains_key(&key(name)) && !new.contains_key(&key(name)));

        let mut to_set_aside = obsolete.clone();
        let mut to_write = Vec::new();
        for (name, bytes) in files {
            let (as_written, as_due) = (old.get(&key(name)), &new[&key(name)]);
            if let Some(as_found) = self.fingerprint_of(name)? {
                // If the result is the same as before, any comments on it still hold, and stay.
                if as_found == *as_due || as_written == Some(as_due) {
                    continue;
                }
                let is_edited = as_written != Some(&as_found);
                let loses_rows = tables.iter().any(|table| name == table) && !obsolete.is_empty();
                if is_edited || loses_rows {
                    to_set_aside.push(name.clone());
                }
            }
            to_write.push((name.as_os_str(), bytes.as_slice()));
        }

        let set_aside = self.set_aside(&to_set_aside)?;
        for path in obsolete.iter().map(|name| self.0.join(name)) {
            fs::remove_file(&path).with_context(|| cannot_write(&path))?;
        }
        let record = serde_json::to_string_pretty(&new)?;
        for (name, bytes) in to_write.into_iter().chain([(RECORD.as_ref(), record.as_bytes())]) {
            let path = self.0.join(name);
            replace_file::write(&path, bytes).with_context(|| cannot_write(&path))?;
        }
        Ok(set_aside)
    }

    /// The fingerprint of the file `name`, if there is such a file.
    fn fingerprint_of(&self, name: &OsStr) -> Result<Option<String>> {
        let path = self.0.join(name);
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => Ok(Some(fingerprint::of(&read.with_context(|| cannot_write(&path))?))),
        }
    }

    /// Copies the files `names` to a new folder, and gives their paths there. A copy may lack some
    /// of its file's protection, so only this user may enter the folder.
    fn set_aside(&self, names: &[OsString]) -> Result<Vec<PathBuf>> {
        let mut folders = (1_u64..).map(|number| self.0.join(EARLIER).join(number.to_string()));
        let folder = folders.find(|folder| !folder.exists()).expect("the numbers do not run out");
        let copy = |name| {
            let path = folder.join(name);
            let made = fs::DirBuilder::new().recursive(true).mode(0o700).create(&folder);
            let copied = made.and_then(|()| fs::copy(self.0.join(name), &path));
            copied.with_context(|| cannot_write(&path)).map(|_| path)
        };
        names.iter().map(copy).collect()
    }
}

fn key(name: &OsStr) -> String {
    name.as_encoded_bytes().escape_ascii().to_string()
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
