//! The folder that holds a program's own files, and a way to find which of them a run has changed.

use anyhow::{Context, Result};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use walkdir::WalkDir;

/// In a folder with more files than this, the rest are not watched.
const MAX_WATCHED_FILES: usize = 100_000;

/// The length of a file, and when it was last written.
type Stamp = (u64, SystemTime);

/// A folder whose files a program needs. A [`Sandbox`](super::Sandbox) can link to them.
#[derive(Debug)]
pub struct ProgramFolder {
    folder: PathBuf,
    /// The names that a sandbox links to.
    names: Vec<PathBuf>,
    stamps: RefCell<HashMap<PathBuf, Stamp>>,
    search_time: Cell<Duration>,
}

/// A file that was written since the last search.
pub(super) struct Change {
    /// Its path from the folder.
    pub path: PathBuf,
    pub is_new: bool,
    pub added_bytes: u64,
    pub time: SystemTime,
}

impl ProgramFolder {
    /// All that `folder` holds now, but for the names that start with `reserved`.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read.
    pub fn new(folder: &Path, reserved: &str) -> Result<Self> {
        let context = || format!("cannot read the folder {}", folder.display());
        let entries = folder.read_dir().with_context(context)?.flatten();
        let names = entries
            .map(|entry| entry.file_name())
            .filter(|name| !name.as_encoded_bytes().starts_with(reserved.as_bytes()));
        let watched = Self {
            folder: folder.canonicalize().with_context(context)?,
            names: names.map(PathBuf::from).collect(),
            stamps: RefCell::default(),
            search_time: Cell::default(),
        };
        watched.search();
        Ok(watched)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn names(&self) -> &[PathBuf] {
        &self.names
    }

    /// How long the last search took.
    pub(super) fn search_time(&self) -> Duration {
        self.search_time.get()
    }

    /// Looks at every file, and gives those that changed since the last time.
    pub(super) fn search(&self) -> Vec<Change> {
        let start = Instant::now();
        let entries = self.names.iter().flat_map(|name| WalkDir::new(self.folder.join(name)));
        let changes = entries.flatten().take(MAX_WATCHED_FILES).filter_map(|entry| {
            let metadata = entry.path().metadata().ok().filter(|metadata| metadata.is_file())?;
            let (length, time) = (metadata.len(), metadata.modified().ok()?);
            let path = entry.path().strip_prefix(&self.folder).ok()?.to_owned();
            let old = self.stamps.borrow_mut().insert(path.clone(), (length, time));
            let added_bytes = length.saturating_sub(old.map_or(0, |(length, _)| length));
            let change = Change { path, is_new: old.is_none(), added_bytes, time };
            (old != Some((length, time))).then_some(change)
        });
        let changes = changes.collect();
        self.search_time.set(start.elapsed());
        changes
    }
}
