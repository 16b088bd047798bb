//! Reading and writing the files that options name.

use super::failure::Failure;
use std::fmt::Display;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::Path;
use std::str::FromStr;

/// What the text in a file of at most `max_kib` KiB stands for.
pub(super) fn read<T: FromStr<Err: Display>>(path: &Path, max_kib: usize) -> Result<T, Failure> {
    let (mut bytes, max_bytes) = (Vec::new(), max_kib << 10);
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::in_file(path, error))?;
    if bytes.len() > max_bytes {
        return Err(Failure::in_file(path, format!("the file is over the limit of {max_kib} KiB")));
    }
    let text = std::str::from_utf8(&bytes).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        Failure::in_file(
            path,
            format!("line {line}: this is not UTF-8 text; save the file as UTF-8"),
        )
    })?;
    text.parse().map_err(|error| Failure::in_file(path, error))
}

/// Writes `text` to `path` whole or not at all: to a file beside it, which then takes its name.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // If `path` is a link, the file that it leads to is the one to replace.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    let draft = path.with_file_name(format!(".espejos-{}.tmp", std::process::id()));
    let file = File::create_new(&draft)?;
    fill(file, text, permissions).and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft); // The first error is the one to report.
    })
}

/// Gives a new file its text and its permissions, and waits until they are on the disk.
fn fill(mut file: File, text: &str, permissions: Option<Permissions>) -> io::Result<()> {
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(text.as_bytes())?;
    file.sync_data()
}
