//! Windows.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

/// What all the paths to one file have in common. The standard library cannot recognise a hard
/// link here, but replacing one of those leaves the file under its other names.
pub fn identity(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok()
}

/// Does nothing: a new file takes its access rights from its directory.
pub fn copy_owner(_model: &Metadata, _path: &Path) {}

/// Whether the terminal understands ANSI colours. The old console prints their codes as text, and
/// the newer terminals each set one of these variables.
pub fn terminal_has_colour() -> bool {
    ["WT_SESSION", "TERM", "TERM_PROGRAM"].iter().any(|name| std::env::var_os(name).is_some())
}
