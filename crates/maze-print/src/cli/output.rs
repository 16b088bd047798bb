//! An output file, which appears whole or not at all.

use super::failure::Failure;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Output(PathBuf);

impl Output {
    /// Checks, before any work is done, that `path` can be written and is none of the `inputs`.
    /// `option` is the one that named it.
    pub fn prepare(option: &str, path: PathBuf, inputs: &[PathBuf]) -> Result<Self, Failure> {
        if let Ok(target) = path.canonicalize() {
            if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
                return Err(Failure::option(
                    &[],
                    format!("{option} {path:?} would replace an input"),
                ));
            }
        }
        replace_file::check(&path).map_err(|error| Failure::file(&path, error))?;
        Ok(Self(path))
    }

    /// Whether both would write one file, which need not exist yet. Many systems ignore case.
    pub fn is_same_file_as(&self, other: &Self) -> bool {
        let full_name = |path: &Path| {
            let target = std::path::absolute(replace_file::follow_links(path).ok()?).ok()?;
            let path = target.parent()?.canonicalize().ok()?.join(target.file_name()?);
            Some(path.into_os_string().to_ascii_lowercase())
        };
        full_name(&self.0).is_some_and(|name| Some(name) == full_name(&other.0))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        replace_file::write(&self.0, bytes).map_err(|error| Failure::file(&self.0, error))
    }

    /// Writes this file and then another, and puts this one back as it was if the other fails.
    pub fn write_together(
        &self,
        bytes: &[u8],
        write_other: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let old = self.0.exists().then(|| fs::read(&self.0)).transpose();
        let old = old.map_err(|error| Failure::file(&self.0, error))?;
        self.write(bytes)?;
        let Err(failure) = write_other() else { return Ok(()) };
        let undone = match old {
            Some(old) => replace_file::write(&self.0, old),
            None => replace_file::follow_links(&self.0).and_then(fs::remove_file),
        };
        let note = undone.map_or(format!("; {:?} is already the new one", self.0), |()| "".into());
        Err(Failure { message: failure.message + &note, ..failure })
    }
}
