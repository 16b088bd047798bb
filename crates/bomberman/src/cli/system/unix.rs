//! Linux, macOS and the other Unix systems.
//!
//! Rust 1.72 has no safe function to set a file's owner, or to read or set its access control list
//! (ACL). The system's own commands do those jobs here, and what they did is then checked.

use crate::cli::paths;
use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::Command;

/// The bits of a mode that give the owner's permissions.
const OWNER: u32 = 0o700;

/// The options with which `cp` copies a file's mode and ACL. Other systems copy its text too.
const COPY_ACCESS: &[&str] =
    if cfg!(target_os = "linux") { &["--attributes-only", "--preserve=mode"] } else { &["-p"] };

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

/// Creates an empty file at `new`, in a private directory, that nobody may read who may not read
/// `old`. Also tells whether it has all the permissions of `old`.
pub fn create_like(old: &Path, new: &Path) -> io::Result<(File, bool)> {
    if cfg!(target_os = "macos") {
        // There, an inherited ACL lets its users in whatever the mode says.
        run("chmod", &["-N"], &[paths::directory_of(new)]);
    }
    let (model, file) = (fs::metadata(old)?, File::create(new)?);
    copy_owner(&model, &file.metadata()?, new);
    let lists = run("cp", COPY_ACCESS, &[old, new]).and_then(|_| have_lists([old, new]));
    file.set_len(0)?;
    let old_mode = model.mode() & 0o777;
    let mode = safe_mode(old_mode, file.metadata()?.gid() == model.gid(), lists);
    file.set_permissions(Permissions::from_mode(mode))?;
    Ok((file, mode == old_mode))
}

/// The mode for a file that replaces one of `mode`, given whether it has the same group, and
/// whether each of the two has an ACL after the copy, if that is known.
fn safe_mode(mode: u32, has_same_group: bool, lists: Option<[bool; 2]>) -> u32 {
    match lists {
        Some([old, new]) if old == new && has_same_group => mode,
        // Users have moved between the group and the others, so both get only what both had.
        Some([false, false]) => {
            let common = (mode >> 3) & mode & 0o7;
            (mode & OWNER) | (common << 3) | common
        }
        // An ACL may have shut anyone out. With no bits for the group, none lets anyone in.
        _ => mode & OWNER,
    }
}

/// Gives the file at `path` the owner and the group of `model`, as far as the system allows: only
/// root may give a file away, but any user may choose among their own groups.
fn copy_owner(model: &Metadata, own: &Metadata, path: &Path) {
    let (user, group) = (model.uid(), model.gid());
    let chown = |owner: String| run("chown", &["-h"], &[Path::new(&owner), path]);
    if (own.uid(), own.gid()) != (user, group) && chown(format!("{user}:{group}")).is_none() {
        chown(format!(":{group}"));
    }
}

/// Whether each of two files has an ACL, in either order. `ls` then prints `+` after its mode.
fn have_lists(files: [&Path; 2]) -> Option<[bool; 2]> {
    let listing = run("ls", &["-lnq"], &files)?;
    let mut marks = listing.lines().map(|line| line.chars().nth("-rw-r--r--".len()) == Some('+'));
    Some([marks.next()?, marks.next()?])
}

/// Runs one of the system's own commands, and gives what it prints if it succeeds.
fn run(program: &str, options: &[&str], operands: &[&Path]) -> Option<String> {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", "/usr/bin:/bin:/usr/sbin:/sbin:/run/current-system/sw/bin");
    let output = command.args(options).arg("--").args(operands).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Whether the terminal understands ANSI colours.
pub fn terminal_has_colour() -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::safe_mode;

    /// The mode is kept only if the group and the ACL are, and otherwise nobody gains.
    #[test]
    fn what_cannot_be_kept_makes_the_mode_stricter() {
        let (neither, both) = (Some([false, false]), Some([true, true]));
        assert_eq!([neither, both].map(|lists| safe_mode(0o664, true, lists)), [0o664; 2]);
        let in_another_group = [0o664, 0o640, 0o606].map(|mode| safe_mode(mode, false, neither));
        assert_eq!(in_another_group, [0o644, 0o600, 0o600]);
        assert_eq!(safe_mode(0o664, false, both), 0o600);
        for lists in [None, Some([true, false]), Some([false, true])] {
            assert_eq!(safe_mode(0o664, true, lists), 0o600);
        }
    }
}
