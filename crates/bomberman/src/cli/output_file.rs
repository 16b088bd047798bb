//! Writes the output file, and loses neither the input nor the permissions of an older file.

use super::failure::Failure;
use super::temporary_file::TemporaryFile;
use super::{paths, system};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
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

    /// Has `write` write a temporary file, and renames that over the output file, which is atomic.
    /// If it cannot get the old file's owner and permissions, its text is copied there instead.
    pub fn save(self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<(), Failure> {
        let path = &self.path;
        let cannot_write = |error| Failure::Output(path.clone(), error);
        let exists = check_replaceable(path).map_err(cannot_write)?;
        let temporary = TemporaryFile::beside(path)
            .map_err(|error| Failure::TemporaryFile(paths::directory_of(path).into(), error))?;
        let can_rename = !exists || system::copy_permissions(path, &temporary.path());
        let file = File::create(temporary.path()).map_err(cannot_write)?;
        write(&file).map_err(cannot_write)?;
        if self.is_input {
            // Other outputs can be made again after a power cut, so only this waits for the disk.
            file.sync_all().map_err(cannot_write)?;
            let kept = keep(path, can_rename).map_err(|e| Failure::Keep(path.clone(), e))?;
            let notice = "bomberman: the result replaces the input, which is kept as";
            let _ = writeln!(io::stderr(), "{notice} {kept:?}");
        }
        drop(file);
        if can_rename {
            fs::rename(temporary.path(), path).map_err(cannot_write)
        } else {
            overwrite(path, temporary).map_err(cannot_write)
        }
    }
}

/// Copies the text of `whole` into the file at `path`, which so keeps its owner and permissions.
/// Unlike a rename, this can stop halfway. `whole` is then left behind.
fn overwrite(path: &Path, whole: TemporaryFile) -> io::Result<()> {
    let (mut source, mut file) =
        (File::open(whole.path())?, File::options().write(true).open(path)?);
    make_room(&mut file, source.metadata()?.len())?;
    io::copy(&mut source, &mut file).and_then(|length| file.set_len(length)).map_err(|error| {
        let message = format!("{error}; the whole result is in {:?}", whole.path());
        std::mem::forget(whole);
        io::Error::new(error.kind(), message)
    })
}

/// Adds blank lines to `file` until it has `length` bytes, so that a full disk shows before any of
/// the old text is overwritten. The file is then left as it was.
fn make_room(file: &mut File, length: u64) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let mut blank_lines = io::repeat(b'\n').take(length.saturating_sub(old_length));
    io::copy(&mut blank_lines, file).or_else(|error| file.set_len(old_length).and(Err(error)))?;
    file.rewind()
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

/// Keeps the file at `path` under the first free name of `NAME.~1~`, `NAME.~2~` and so on. If it
/// `may_link`, that is a hard link, which the same users may read. If not, it is a private copy.
fn keep(path: &Path, may_link: bool) -> io::Result<PathBuf> {
    let numbered = |n| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".~{n}~"));
        name.into()
    };
    paths::take_free_name(numbered, |name| {
        if may_link && fs::hard_link(path, name).is_ok() {
            return Ok(());
        }
        let (mut source, mut copy) = (File::open(path)?, system::create_private_file(name)?);
        let copied = io::copy(&mut source, &mut copy).and_then(|_| copy.sync_all());
        // Half a copy must not pass for the input.
        copied.or_else(|error| fs::remove_file(name).and(Err(error)))
    })
}

/// An error that is our own choice, and not the system's.
fn refusal(reason: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, reason)
}
