//! A temporary folder for one run. It keeps order; it is no defence against a hostile program.

use super::program_folder::{Change, ProgramFolder};
use anyhow::{Context, Result};
use nix::sys::statvfs::statvfs;
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};
use tempfile::TempDir;
use walkdir::WalkDir;

pub(super) const LIMITS: &str = "64 MiB or 10,000 files";
const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 10_000;

/// A file's time comes from a coarse clock, which may be this far behind ours.
const CLOCK_SLACK: Duration = Duration::from_millis(20);
/// A large folder is slow to search, so the program runs this many times as long in between.
const RUNNING_PER_SEARCHING: u32 = 4;

/// A working folder, and room beside it for the streams. All is removed when this is dropped.
pub struct Sandbox {
    temporary: TempDir,
    folder: PathBuf,
    links: Option<RefCell<Links>>,
    environment: Option<Vec<(OsString, OsString)>>,
}

/// What has been written through the links to a program's folder.
struct Links {
    target: Rc<ProgramFolder>,
    made: SystemTime,
    last_search: Instant,
    changes: Vec<Change>,
}

impl Sandbox {
    /// A sandbox with an empty working folder.
    pub fn new() -> Result<Self> {
        let temporary = private_folder()?;
        let folder = temporary.path().join("work");
        fs::create_dir(&folder)?;
        Ok(Self { temporary, folder, links: None, environment: None })
    }

    /// A sandbox whose working folder has a link to everything in `target`. So `java -jar x.jar`
    /// finds its file, and the new files that the program drops beside it vanish afterwards.
    pub fn linked_to(target: &Rc<ProgramFolder>) -> Result<Self> {
        let sandbox = Self::new()?;
        for name in target.names() {
            symlink(target.folder().join(name), sandbox.folder.join(name))?;
        }
        let links = Links {
            target: Rc::clone(target),
            made: SystemTime::now() - CLOCK_SLACK,
            last_search: Instant::now(),
            changes: Vec::new(),
        };
        Ok(Self { links: Some(RefCell::new(links)), ..sandbox })
    }

    /// A sandbox that works in `folder` itself, as a build must. What is written there is neither
    /// limited nor removed, and memory is not limited either.
    pub fn working_in(folder: &Path) -> Result<Self> {
        Ok(Self { folder: folder.to_owned(), ..Self::new()? })
    }

    /// Gives the program only `variables` and a `TMPDIR`, in place of this process's environment.
    pub fn with_environment(self, variables: &[(OsString, OsString)]) -> Self {
        Self { environment: Some(variables.to_vec()), ..self }
    }

    pub(super) fn environment(&self) -> Option<&[(OsString, OsString)]> {
        self.environment.as_deref()
    }

    /// The program's working folder.
    pub fn folder(&self) -> PathBuf {
        self.folder.clone()
    }

    /// A path outside the working folder.
    pub fn aside(&self, name: &str) -> PathBuf {
        self.temporary.path().join(name)
    }

    /// Writes a file in the working folder.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write_file(&self.folder, name, bytes)
    }

    /// The files of the linked folder that have been written, by their paths from the working folder.
    pub fn written_through_links(&self) -> Vec<PathBuf> {
        let Some(mut links) = self.links.as_ref().map(RefCell::borrow_mut) else {
            return Vec::new();
        };
        links.search();
        links.changes.iter().map(|change| change.path.clone()).collect()
    }

    pub(super) fn is_for_a_build(&self) -> bool {
        !self.folder.starts_with(self.temporary.path())
    }

    /// A program that cannot write looks like a wrong one, so a run on a full disk does not count.
    pub(super) fn check_free_space(&self) -> io::Result<()> {
        let disk = statvfs(self.temporary.path())?;
        let free_bytes = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
        // Some file systems have no limit on the number of files, and give 0 for it.
        let lacks_files = disk.files() > 0 && disk.files_available() < 100;
        if free_bytes < MAX_BYTES.into() || lacks_files {
            let cause = "the temporary folder has under 64 MiB free, or no room for more files";
            return Err(io::Error::new(ErrorKind::StorageFull, cause));
        }
        Ok(())
    }

    pub(super) fn is_flooded(&self) -> bool {
        let (mut files, mut bytes) =
            self.links.as_ref().map_or((0, 0), |links| links.borrow_mut().growth());
        let entries = WalkDir::new(self.temporary.path()).into_iter().flatten();
        entries.filter(|entry| !entry.path_is_symlink()).any(|entry| {
            files += 1;
            bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            files > MAX_FILES || bytes > MAX_BYTES
        })
    }
}

impl Links {
    fn search(&mut self) {
        let changes = self.target.search().into_iter();
        self.changes.extend(changes.filter(|change| change.time >= self.made));
        self.last_search = Instant::now();
    }

    /// How many files and bytes the linked folder has gained.
    fn growth(&mut self) -> (usize, u64) {
        if self.last_search.elapsed() > self.target.search_time() * RUNNING_PER_SEARCHING {
            self.search();
        }
        let files = self.changes.iter().filter(|change| change.is_new).count();
        (files, self.changes.iter().map(|change| change.added_bytes).sum())
    }
}

/// A new temporary folder that no other user can enter.
pub fn private_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir();
    folder.context("cannot make a temporary folder")
}

/// Writes a file under `folder`, and makes the folders on the way.
pub fn write_file(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
