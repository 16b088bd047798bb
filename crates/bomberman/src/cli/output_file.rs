//! Writes the output file whole or not at all.

use super::failure::Failure;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// The place for a result or an error line, in a directory that exists.
pub(super) struct OutputFile {
    path: PathBuf,
    /// Whether this is the input file too, by any path or link.
    is_input: bool,
}

impl OutputFile {
    /// The output file for `input`. Creates `directory` if needed.
    pub fn new(input: &Path, directory: &Path) -> Result<Self, Failure> {
        let name = input.file_name().ok_or_else(|| Failure::NoFileName(input.into()))?;
        // An unset shell variable must not be taken to mean the input's own directory.
        if directory.as_os_str().is_empty() {
            return Err(Failure::NoOutputDir);
        }
        fs::create_dir_all(directory).map_err(|e| Failure::OutputDir(directory.into(), e))?;
        let path = directory.join(name);
        let is_input = match identity(input) {
            Some(input) => Some(input) == identity(&path),
            // An error line must not take the place of a missing input either.
            None => identity(&input.with_file_name(".")) == identity(directory),
        };
        Ok(Self { path, is_input })
    }

    /// Saves an error line, unless that would destroy the input.
    pub fn save_unless_input(self, line: &[u8]) -> Result<(), Failure> {
        if self.is_input {
            return Ok(());
        }
        self.save(|mut file| file.write_all(line))
    }

    /// Replaces the file with what `write` writes.
    pub fn save(self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<(), Failure> {
        self.replace(write).map_err(|error| Failure::Output(self.path, error))
    }

    /// Writes a draft beside the file and renames it over the file, which is atomic.
    fn replace(&self, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
        // A symbolic link stays a link: its target is what is replaced.
        let target = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let permissions = permissions_to_keep(&target)?;
        let (draft_path, draft) = create_draft(&target)?;
        let outcome = permissions
            .map_or(Ok(()), |permissions| draft.set_permissions(permissions))
            .and_then(|()| write(&draft))
            // Any other output can be made again after a power cut, so only this waits for the disk.
            .and_then(|()| if self.is_input { draft.sync_all() } else { Ok(()) })
            .and_then(|()| fs::rename(&draft_path, &target));
        if outcome.is_err() {
            let _ = fs::remove_file(&draft_path);
        }
        outcome
    }
}

/// What two paths to one file have in common.
fn identity(path: &Path) -> Option<(u64, u64)> {
    fs::metadata(path).ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

/// The permissions of `target` if it exists. A rename would replace even a device or a read-only
/// file, so those are refused here.
fn permissions_to_keep(target: &Path) -> io::Result<Option<Permissions>> {
    let Ok(metadata) = fs::metadata(target) else { return Ok(None) };
    if !metadata.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
    }
    File::options().write(true).open(target)?;
    Ok(Some(metadata.permissions()))
}

/// Creates a hidden file beside `target`, under a name that nothing else has.
fn create_draft(target: &Path) -> io::Result<(PathBuf, File)> {
    for attempt in 0..u16::MAX {
        let path = target.with_file_name(format!(".bomberman-{}-{attempt}", std::process::id()));
        match File::options().write(true).create_new(true).open(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            outcome => return outcome.map(|file| (path, file)),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
