//! Writes the output file whole or not at all, and loses no input.

use super::draft::Draft;
use super::failure::Failure;
use super::{paths, system, tell_user};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Why a replaced file may end with stricter permissions.
const NOT_KEPT: &str = "its group or its access control list could not be kept";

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

    /// Has `write` write a draft, and renames that over the file, which is atomic.
    pub fn save(self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<(), Failure> {
        let path = &self.path;
        let blame_file = |error| Failure::Output(path.clone(), error);
        let blame_directory = |error| Failure::Draft(paths::directory_of(path).into(), error);
        let exists = check_replaceable(path).map_err(blame_file)?;
        let draft = Draft::beside(path).map_err(blame_directory)?;
        let (file, has_same_access) = if exists {
            system::create_like(path, &draft.path()).map_err(blame_file)?
        } else {
            (File::create(draft.path()).map_err(blame_file)?, true)
        };
        write(&file).map_err(blame_file)?;
        if self.is_input {
            // Other outputs can be made again after a power cut, so only this waits for the disk.
            file.sync_all().map_err(blame_file)?;
            let kept = keep(path).map_err(|error| Failure::Keep(path.clone(), error))?;
            tell_user(format!(
                "bomberman: the result replaces the input, which is kept as {kept:?}\n"
            ));
        }
        drop(file);
        fs::rename(draft.path(), path).map_err(|error| Failure::Rename(path.clone(), error))?;
        if !has_same_access {
            tell_user(format!("bomberman: {path:?} has stricter permissions now: {NOT_KEPT}\n"));
        }
        Ok(())
    }
}

/// Tells whether there is a file at `path`. A rename would replace even a device, or a file that
/// this user may not read or write, so those are refused here.
fn check_replaceable(path: &Path) -> io::Result<bool> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(false) };
    if !metadata.is_file() {
        return Err(refusal("it is not a regular file"));
    }
    // Root can open any file for writing, so the next test alone would not do.
    if metadata.permissions().readonly() {
        return Err(refusal("it is read-only"));
    }
    File::options().read(true).write(true).open(path)?;
    Ok(true)
}

/// Gives the file at `path` the first free name of `NAME.~1~`, `NAME.~2~` and so on. It is the same
/// file and not a copy, so the same users may read it.
fn keep(path: &Path) -> io::Result<PathBuf> {
    let numbered = |n| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".~{n}~"));
        name.into()
    };
    paths::take_free_name(numbered, |name| {
        // Some file systems have no hard links. A rename would replace any file, so it reserves
        // the name first.
        fs::hard_link(path, name).or_else(|_| {
            File::options().write(true).create_new(true).open(name)?;
            fs::rename(path, name)
        })
    })
}

/// An error that is our own choice, and not the system's.
fn refusal(reason: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, reason)
}
