//! Windows.

use crate::cli::paths;
use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The options with which `icacls` leaves a file to its owner, whose fixed name is S-1-3-4.
const OWNER_ONLY: [&str; 3] = ["/inheritance:r", "/grant:r", "*S-1-3-4:F"];

/// What all the paths to one file have in common. The standard library cannot recognise a hard
/// link here, but replacing one of those leaves the file under its other names.
pub fn identity(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok()
}

/// Creates a plain directory. Here [`create_like`] keeps a draft private, by not sharing it.
pub fn create_private_directory(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// Creates an empty file at `new` that nobody may read who may not read `old`. Also tells whether
/// it has all the permissions of `old`, as it does if both inherit them from their directory.
pub fn create_like(old: &Path, new: &Path) -> io::Result<(File, bool)> {
    let file = File::options().write(true).create_new(true).share_mode(0).open(new)?;
    let has_same_access = icacls(old, &[])? == icacls(new, &[])?;
    if !has_same_access {
        icacls(new, &OWNER_ONLY)?;
    }
    Ok((file, has_same_access))
}

/// Runs the system's command for access control lists, which the standard library cannot read.
/// Gives the words that it prints after the file's name.
fn icacls(path: &Path, options: &[&str]) -> io::Result<Vec<String>> {
    let name = path.file_name().unwrap_or_default();
    let mut command = Command::new("icacls");
    let output = command.current_dir(paths::directory_of(path)).arg(name).args(options).output()?;
    if !output.status.success() {
        return Err(io::Error::new(io::ErrorKind::Other, "icacls cannot keep its permissions"));
    }
    let words_in_name = name.to_string_lossy().split_whitespace().count();
    let printed = String::from_utf8_lossy(&output.stdout);
    Ok(printed.split_whitespace().skip(words_in_name).map(String::from).collect())
}

/// Whether the terminal understands ANSI colours. The old console prints their codes as text, and
/// the newer terminals each set one of these variables.
pub fn terminal_has_colour() -> bool {
    ["WT_SESSION", "TERM", "TERM_PROGRAM"].iter().any(|name| std::env::var_os(name).is_some())
}
