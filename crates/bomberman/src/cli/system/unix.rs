//! Linux, macOS and the other Unix systems.

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Command, Stdio};

/// What all the paths to one file have in common, hard links included.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    fs::metadata(path).ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

/// Gives the file at `path` the owner and the group of `model`, as far as the system allows: only
/// root may give a file away, but any user may choose among their own groups.
pub fn copy_owner(model: &Metadata, path: &Path) {
    let (user, group) = (model.uid(), model.gid());
    let differs = fs::metadata(path).is_ok_and(|own| (own.uid(), own.gid()) != (user, group));
    if differs && !chown(&format!("{user}:{group}"), path) {
        chown(&format!(":{group}"), path);
    }
}

/// Runs the system's own `chown`, since Rust 1.72 has no safe function for it. Tells whether that
/// worked.
fn chown(owner: &str, path: &Path) -> bool {
    let mut command = Command::new("chown");
    command.env("PATH", "/usr/bin:/bin:/usr/sbin:/sbin").args(["-h", "--", owner]).arg(path);
    command.stderr(Stdio::null()).status().is_ok_and(|status| status.success())
}

/// Whether the terminal understands ANSI colours.
pub fn terminal_has_colour() -> bool {
    true
}
