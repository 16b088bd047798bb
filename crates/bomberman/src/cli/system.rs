//! All that differs between Unix, which includes macOS, and Windows.

#[cfg(unix)]
pub(super) use unix::*;
#[cfg(windows)]
pub(super) use windows::*;

#[cfg(unix)]
mod unix {
    use std::fs::{self, DirBuilder, File, Permissions};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
    use std::path::Path;
    use std::process::Command;

    /// The bits of a mode that give the owner's permissions.
    const OWNER: u32 = 0o700;

    /// What all the paths to one file have in common, hard links included.
    pub fn identity(path: &Path) -> Option<(u64, u64)> {
        fs::metadata(path).ok().map(|metadata| (metadata.dev(), metadata.ino()))
    }

    /// Creates a directory that only this user may enter.
    pub fn create_private_directory(path: &Path) -> io::Result<()> {
        DirBuilder::new().mode(OWNER).create(path)?;
        // A umask such as 177 would shut the owner out too.
        if fs::metadata(path)?.mode() & OWNER != OWNER {
            fs::set_permissions(path, Permissions::from_mode(OWNER))?;
        }
        Ok(())
    }

    /// Creates a file that only this user may read.
    pub fn create_private_file(path: &Path) -> io::Result<File> {
        File::options().write(true).create_new(true).mode(0o600).open(path)
    }

    /// Creates `new`, empty and with the owner and permissions of `old`, and tells whether that worked.
    /// Rust 1.72 has no safe function to set an owner or an access control list, so GNU `cp` does it.
    /// BusyBox's `cp -p` drops that list and macOS's adds to it, but both refuse `--attributes-only`.
    pub fn copy_permissions(old: &Path, new: &Path) -> bool {
        let access = |path| fs::metadata(path).ok().map(|it| (it.uid(), it.gid(), it.mode()));
        let mut cp = Command::new("cp");
        cp.env_clear().env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin");
        let copied = cp.args(["-p", "--attributes-only", "--"]).args([old, new]).output();
        copied.is_ok_and(|cp| cp.status.success()) && access(old) == access(new)
    }

    /// Whether the terminal understands ANSI colours.
    pub fn terminal_has_colour() -> bool {
        true
    }
}

#[cfg(windows)]
mod windows {
    use std::fs::{self, File};
    use std::io;
    use std::os::windows::fs::MetadataExt;
    use std::path::{Path, PathBuf};

    /// What all the paths to one file have in common, hard links included. The standard library does
    /// not give a file's number here, so a file is known by its two times and its length.
    pub fn identity(path: &Path) -> Option<(Option<PathBuf>, [u64; 3])> {
        let it = fs::metadata(path).ok()?;
        let directory = fs::canonicalize(path).ok().filter(|_| it.is_dir());
        Some((directory, [it.creation_time(), it.last_write_time(), it.file_size()]))
    }

    /// Creates a directory. It has the access rights of the one that it is in.
    pub fn create_private_directory(path: &Path) -> io::Result<()> {
        fs::create_dir(path)
    }

    /// Creates a file. It has the access rights of the directory that it is in.
    pub fn create_private_file(path: &Path) -> io::Result<File> {
        File::options().write(true).create_new(true).open(path)
    }

    /// The standard library cannot copy a file's access rights here.
    pub fn copy_permissions(_old: &Path, _new: &Path) -> bool {
        false
    }

    /// Whether the terminal understands ANSI colours. The old console prints their codes as text,
    /// and the newer terminals each set one of these variables.
    pub fn terminal_has_colour() -> bool {
        ["WT_SESSION", "TERM", "TERM_PROGRAM"].iter().any(|name| std::env::var_os(name).is_some())
    }
}
