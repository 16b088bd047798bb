//! A temporary folder for one run. It keeps order; it is no defence against a hostile program.

use crate::files;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;
use walkdir::WalkDir;

pub(super) const LIMITS: &str = "64 MiB or 10,000 files";
const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 10_000;

/// A working folder, and room beside it for the streams. All is removed when this is dropped.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Result<Self> {
        let sandbox = Self(tempfile::tempdir()?);
        fs::create_dir(sandbox.folder())?;
        Ok(sandbox)
    }

    /// The program's working folder.
    pub fn folder(&self) -> PathBuf {
        self.aside("work")
    }

    /// A path outside the working folder.
    pub fn aside(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file in the working folder.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        files::write(&self.folder(), name, bytes)
    }

    pub(super) fn is_flooded(&self) -> bool {
        let (mut files, mut bytes) = (0, 0);
        let entries = WalkDir::new(self.0.path()).into_iter().flatten();
        entries.filter(|entry| !entry.path_is_symlink()).any(|entry| {
            files += 1;
            bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            files > MAX_FILES || bytes > MAX_BYTES
        })
    }
}
