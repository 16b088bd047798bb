//! Replaces a file, and keeps who owns it and who may read it.
//!
//! The bytes go to a temporary file beside the file, which then gets its name. That alone would replace
//! a link with a file, pass over the file's own permissions, and lose its owner. This crate adds those
//! rules. Where the new file cannot be given all of the old one's access rights, which is always so
//! outside Linux, [`write()`] keeps the rights and [`write_by_rename`] keeps the file whole.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("game.txt");
//! replace_file::write(&path, "first")?;
//! replace_file::write(&path, "second")?;
//! assert_eq!(std::fs::read_to_string(path)?, "second");
//! # Ok::<(), std::io::Error>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod access;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Linux gives up on a path after this many links, and so do we.
const MAX_LINKS: usize = 40;

/// Makes `bytes` the contents of the file at `path`. If a new file cannot take the old one's access
/// rights, the old file is overwritten in place, and an interruption may leave it half written.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let (target, bytes) = (follow_links(path)?, bytes.as_ref());
    let old = open_old(&target)?;
    let mut new = temporary_file(&target, old.is_some())?;
    fill(new.as_file_mut(), bytes)?;
    match old {
        Some(old) if access::copy(&old, new.as_file()).is_err() => overwrite(old, bytes, new),
        _ => new.persist(&target).map(drop).map_err(|failure| failure.error),
    }
}

/// Like [`write()`], but the file is whole at every instant on every system. It may lose its group
/// and its access control list, and one that would lose its owner on Unix is refused.
pub fn write_by_rename(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let target = follow_links(path)?;
    let old = open_old(&target)?;
    let mut new = temporary_file(&target, old.is_some())?;
    fill(new.as_file_mut(), bytes.as_ref())?;
    // The old file is closed after this, as Windows may not replace one that is open.
    if let Some(old) = old {
        let new = new.as_file();
        access::copy(&old, new).or_else(|_| access::copy_owner_and_mode(&old, new))?;
    }
    fs::rename(&new, target)
}

/// Gives the error that [`write()`] would give at its start, so that a program can ask before it
/// does any long work.
pub fn check(path: &Path) -> io::Result<()> {
    let target = follow_links(path)?;
    open_old(&target)?;
    temporary_file(&target, true).map(drop)
}

/// The file that `path` leads to, which need not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens the file that is to be replaced, if there is one. Opening it for writing changes nothing,
/// and lets the system itself say whether this user may write it.
fn open_old(target: &Path) -> io::Result<Option<File>> {
    match target.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        // The system would let root write such a file, but its owner has asked that nobody does.
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => File::options().write(true).open(target).map(Some),
    }
}

/// An empty file beside `target`, which removes itself unless it is kept. Unless it `is_private`,
/// it has the permissions of any new file.
fn temporary_file(target: &Path, is_private: bool) -> io::Result<NamedTempFile> {
    let folder = folder_of(target);
    let new = tempfile::Builder::new().prefix(".new-").make_in(folder, |path| {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if is_private { 0o600 } else { 0o666 },
        );
        #[cfg(not(unix))]
        let _ = is_private;
        options.write(true).create_new(true).open(path)
    });
    new.map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::NotFound => format!("there is no folder {folder:?}"),
            _ => format!("cannot write in the folder {folder:?}: {error}"),
        };
        io::Error::new(error.kind(), cause)
    })
}

/// Writes `bytes` from the start of `file`, and waits until they are on the disk.
fn fill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_data()
}

/// Writes into the old file itself, which keeps its owner and permissions where a new file cannot
/// take them. This is the one step that can stop halfway, so the `new` file stays until it is over.
fn overwrite(mut old: File, bytes: &[u8], new: NamedTempFile) -> io::Result<()> {
    fill(&mut old, bytes).map_err(|error| match new.keep() {
        Ok((_, kept)) => io::Error::other(format!("{error}; the whole file is in {kept:?}")),
        Err(_) => error,
    })
}
