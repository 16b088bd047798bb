//! Where a path leads, whether or not a file is there yet.

use super::system;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A longer chain of symbolic links is taken for a loop, as Linux takes it.
const MAX_LINKS: usize = 40;

/// The end of the symbolic links that start at `path`, unless they loop. That file need not exist.
pub(super) fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        path.pop();
        path.push(target);
    }
    None
}

/// The directory that holds `file`.
pub(super) fn directory_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether two paths lead to the same file, or would if it existed.
pub(super) fn lead_to_same_file(one: &Path, other: &Path) -> bool {
    if let Some(file) = system::identity(one) {
        return Some(file) == system::identity(other);
    }
    let place = |path| {
        let end = follow_links(path)?;
        Some((system::identity(directory_of(&end))?, end.file_name()?.to_owned()))
    };
    place(one).is_some_and(|one| Some(one) == place(other))
}

/// Has `create` try the names numbered 1, 2, 3 and so on, and gives the first that was not taken.
pub(super) fn take_free_name(
    name: impl Fn(u32) -> PathBuf,
    create: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    for path in (1..=u32::MAX).map(name) {
        match create(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            outcome => return outcome.map(|()| path),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
