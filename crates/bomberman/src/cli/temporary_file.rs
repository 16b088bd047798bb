//! The place where a file is written before it gets its name.

use super::{paths, system};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A hidden directory that only this user may enter, for one file. Nobody else can open the file
/// there, whatever its permissions are at the time. Dropping this removes the directory.
pub(super) struct TemporaryFile {
    directory: PathBuf,
}

impl TemporaryFile {
    /// Makes the directory beside `target`, since a rename works only within one file system.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let name = |n| target.with_file_name(format!(".bomberman-{}-{n}", std::process::id()));
        paths::take_free_name(name, system::create_private_directory)
            .map(|directory| Self { directory })
    }

    /// The path for the file.
    pub fn path(&self) -> PathBuf {
        self.directory.join("result")
    }
}

impl Drop for TemporaryFile {
    /// Removes the file, unless it was renamed, and the directory.
    fn drop(&mut self) {
        let _ = fs::remove_file(self.path());
        let _ = fs::remove_dir(&self.directory);
    }
}
