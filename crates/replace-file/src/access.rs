//! Gives one file the owner and the permissions of another.

use std::fs::File;
use std::io;

/// Gives `new` the owner, the group, the access control list and the mode of `old`. Only root can
/// give a file to another user, so this fails for anyone else who writes another user's file.
#[cfg(target_os = "linux")]
pub fn copy(old: &File, new: &File) -> io::Result<()> {
    use rustix::fs::{fgetxattr, fremovexattr, fsetxattr, XattrFlags};
    use rustix::io::Errno;
    use std::os::unix::fs::{fchown, MetadataExt};

    /// Linux keeps a file's access control list in this extended attribute.
    const LIST: &str = "system.posix_acl_access";
    const MAX_ATTRIBUTE_BYTES: usize = 1 << 16;

    let metadata = old.metadata()?;
    fchown(new, Some(metadata.uid()), Some(metadata.gid()))?;
    let mut list = vec![0; MAX_ATTRIBUTE_BYTES];
    match fgetxattr(old, LIST, &mut list[..]) {
        Ok(length) => fsetxattr(new, LIST, &list[..length], XattrFlags::empty())?,
        // The old file has no list, but the new one may have inherited one from its folder.
        Err(Errno::NODATA) => match fremovexattr(new, LIST) {
            Err(Errno::NODATA) => {}
            removed => removed?,
        },
        Err(Errno::NOTSUP) => {}
        Err(error) => return Err(error.into()),
    }
    new.set_permissions(metadata.permissions())
}

/// Other systems keep their access control lists where we cannot read them.
#[cfg(not(target_os = "linux"))]
pub fn copy(_old: &File, _new: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Gives `new` the owner and the mode of `old`, and its group if this user may do that.
#[cfg(unix)]
pub fn copy_owner_and_mode(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{fchown, MetadataExt, PermissionsExt};

    let old = old.metadata()?;
    let _ = fchown(new, Some(old.uid()), Some(old.gid()));
    let given = new.metadata()?;
    if given.uid() != old.uid() {
        return Err(io::Error::other("it belongs to another user"));
    }
    // With another group, nobody but the owner may have a right that not everybody had.
    let everybody = old.mode() & (old.mode() >> 3) & 0o7;
    let narrowed = (old.mode() & 0o700) | (everybody << 3) | everybody;
    let mode = if given.gid() == old.gid() { old.mode() } else { narrowed };
    // A file system such as FAT refuses this, and gives every file the same mode anyway.
    let _ = new.set_permissions(PermissionsExt::from_mode(mode));
    Ok(())
}

/// On Windows the new file has the rights that its folder hands down.
#[cfg(not(unix))]
pub fn copy_owner_and_mode(_old: &File, _new: &File) -> io::Result<()> {
    Ok(())
}
