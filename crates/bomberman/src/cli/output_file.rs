//! Writes the output file whole or not at all.

use super::failure::Failure;
use super::{paths, system};
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The place for a result or an error line.
pub(super) struct OutputFile {
    /// Not a symbolic link: a link stays, and the file that it points to is written.
    path: PathBuf,
    /// Whether this is the input file too, by any path or link, even if that file is missing.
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
        let named = directory.join(name);
        let path = paths::follow_links(&named)
            .ok_or_else(|| Failure::Output(named, refusal("its symbolic links form a loop")))?;
        // The input is named again, to drop any slash that was typed after it.
        let is_input = paths::lead_to_same_file(&input.with_file_name(name), &path);
        Ok(Self { path, is_input })
    }

    /// Saves an error line, unless that would destroy the input or pass for it.
    pub fn save_unless_input(self, line: &[u8]) -> Result<(), Failure> {
        if self.is_input {
            return Ok(());
        }
        self.save(|mut file| file.write_all(line))
    }

    /// Has `write` write a draft beside the file, and renames that over the file, which is atomic.
    pub fn save(self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<(), Failure> {
        let blame_file = |error| Failure::Output(self.path.clone(), error);
        let blame_directory = |error| Failure::Draft(paths::directory_of(&self.path).into(), error);
        let old = check_replaceable(&self.path).map_err(blame_file)?;
        let (draft_path, draft) = create_draft(&self.path).map_err(blame_directory)?;
        let outcome = old
            .map_or(Ok(()), |old| {
                system::copy_owner(&old, &draft_path);
                draft.set_permissions(old.permissions())
            })
            .and_then(|()| write(&draft))
            // Any other output can be made again after a power cut, so only this waits for the disk.
            .and_then(|()| if self.is_input { draft.sync_all() } else { Ok(()) })
            .map_err(blame_file);
        drop(draft);
        let rename = |()| {
            fs::rename(&draft_path, &self.path).map_err(|e| Failure::Rename(self.path.clone(), e))
        };
        outcome.and_then(rename).map_err(|failure| {
            let _ = fs::remove_file(&draft_path);
            failure
        })
    }
}

/// The metadata of the file at `path`, if there is one. A rename would replace even a device or a
/// read-only file, so those are refused here.
fn check_replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(None) };
    if !metadata.is_file() {
        return Err(refusal("it is not a regular file"));
    }
    // Root can open any file for writing, so the next test alone would not do.
    if metadata.permissions().readonly() {
        return Err(refusal("it is read-only"));
    }
    File::options().write(true).open(path)?;
    Ok(Some(metadata))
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

/// An error that is our own choice, and not the system's.
fn refusal(reason: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, reason)
}
