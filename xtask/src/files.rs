//! Whole folders as values.

pub use limited_run::write_file as write;

use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// The bytes of some files, by their paths from a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every regular file under `folder`.
pub fn read_all(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.path().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().into_owned();
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}
