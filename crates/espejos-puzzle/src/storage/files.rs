//! Reading and locking the files that several windows share.

use std::io;
use std::path::Path;

/// The text in a file that need not exist yet. To open a pipe or a device in its place could hang.
pub(super) fn read_plain_file(path: &Path, max_kib: usize) -> io::Result<Option<String>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(found) if found.is_file() => espejos_core::text_file::read(path, max_kib).map(Some),
        Ok(_) => Err(io::Error::other("this is not a plain file")),
    }
}

/// Keeps other windows from writing between this one's last look at the file and its own write.
/// The lock is on the folder because each write replaces the file. It only guards that instant, so
/// the file is written without it if the folder cannot be locked or is locked for too long.
#[cfg(unix)]
pub(super) fn lock_folder_of(path: &Path) -> Option<std::fs::File> {
    use rustix::fs::{flock, FlockOperation::NonBlockingLockExclusive};
    use std::time::{Duration, Instant};

    const PATIENCE: Duration = Duration::from_secs(2);
    const PAUSE: Duration = Duration::from_millis(2);

    let folder = replace_file::follow_links(path).ok()?.with_file_name(".");
    let (folder, start) = (std::fs::File::open(folder).ok()?, Instant::now());
    while flock(&folder, NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK)
        && start.elapsed() < PATIENCE
    {
        std::thread::sleep(PAUSE);
    }
    Some(folder)
}
