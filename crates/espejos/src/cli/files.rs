//! Reading a text file of limited size, and taking turns to write one.

use std::fs::File;
use std::io::{self, ErrorKind::InvalidData, Read};
use std::path::Path;

/// The text in a file of at most `max_kib` KiB. Any other contents are [`InvalidData`].
pub(super) fn read_text(path: &Path, max_kib: usize) -> io::Result<String> {
    let (mut bytes, max_bytes) = (Vec::new(), max_kib << 10);
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        return Err(io::Error::new(
            InvalidData,
            format!("the file is over the limit of {max_kib} KiB"),
        ));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
        io::Error::new(
            InvalidData,
            format!("line {line}: this is not UTF-8 text; save the file as UTF-8"),
        )
    })
}

/// The same for a file that this program writes too, and that need not exist yet. To open a pipe or
/// a device in its place could hang.
pub(super) fn read_plain_file(path: &Path, max_kib: usize) -> io::Result<Option<String>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(found) if found.is_file() => read_text(path, max_kib).map(Some),
        Ok(_) => Err(io::Error::other("this is not a plain file")),
    }
}

/// Keeps other windows from writing between this one's last look at the file and its own write.
/// The lock is on the folder because each write replaces the file. It only guards that instant, so
/// the file is written without it if the folder cannot be locked or is locked for too long.
#[cfg(unix)]
pub(super) fn lock_folder_of(path: &Path) -> Option<File> {
    use rustix::fs::{flock, FlockOperation::NonBlockingLockExclusive};
    use std::time::{Duration, Instant};

    const PATIENCE: Duration = Duration::from_secs(2);
    const PAUSE: Duration = Duration::from_millis(2);

    let folder = replace_file::follow_links(path).ok()?.with_file_name(".");
    let (folder, start) = (File::open(folder).ok()?, Instant::now());
    while flock(&folder, NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK)
        && start.elapsed() < PATIENCE
    {
        std::thread::sleep(PAUSE);
    }
    Some(folder)
}
