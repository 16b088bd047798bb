//! What becomes of links, owners and permissions.

#![cfg(target_os = "linux")]

use rustix::fs::{getxattr, setxattr, XattrFlags};
use std::fs::{self, Permissions};
use std::os::unix::fs::{chown, symlink, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const NOBODY: u32 = 65534;

/// A folder that anyone may write in, and a file in it that holds "old text" and has `mode`.
fn old_file(mode: u32) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "old text").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    (folder, path)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// The access control list `u::rw,u:nobody:r,g::-,m::r,o::-`, as Linux stores it.
fn list_for_nobody() -> Vec<u8> {
    let any = u32::MAX;
    let entries = [(1u16, 6u16, any), (2, 4, NOBODY), (4, 0, any), (16, 4, any), (32, 0, any)];
    let entries = entries.into_iter().flat_map(|(tag, rights, id)| {
        [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat()
    });
    2u32.to_le_bytes().into_iter().chain(entries).collect()
}

fn list_of(path: &Path) -> Option<Vec<u8>> {
    let mut list = [0; 256];
    let length = getxattr(path, "system.posix_acl_access", &mut list).ok()?;
    Some(list[..length].to_vec())
}

#[test]
fn the_mode_stays_and_no_temporary_file_is_left() {
    let (folder, path) = old_file(0o640);
    check_that_access_stays(&folder, path);
}

#[test]
#[ignore = "only root can make a file of another user"]
fn as_root_the_owner_stays() {
    let (folder, path) = old_file(0o640);
    chown(&path, Some(NOBODY), Some(NOBODY)).unwrap();
    check_that_access_stays(&folder, path);
}

fn check_that_access_stays(folder: &TempDir, path: PathBuf) {
    let access = |file: fs::Metadata| (file.mode(), file.uid(), file.gid());
    let before = access(path.metadata().unwrap());
    replace_file::check(&path).unwrap();
    replace_file::write(&path, "new").unwrap();
    assert_eq!((text(&path).as_str(), access(path.metadata().unwrap())), ("new", before));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_access_control_list_is_neither_dropped_nor_gained() {
    let (folder, path) = old_file(0o640);
    let set = |path: &Path, name| setxattr(path, name, &list_for_nobody(), XattrFlags::empty());
    set(folder.path(), "system.posix_acl_default")
        .expect("a file system with access control lists");
    replace_file::write(&path, "new").unwrap();
    assert_eq!(list_of(&path), None);

    let (_folder, path) = old_file(0o640);
    set(&path, "system.posix_acl_access").unwrap();
    replace_file::write(&path, "new").unwrap();
    assert_eq!(list_of(&path), Some(list_for_nobody()));
}

#[test]
fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
    let (folder, _) = old_file(0o644);
    let at = |name| folder.path().join(name);
    fs::create_dir(at("deep")).unwrap();
    symlink("deep/second", at("first")).unwrap();
    symlink("../absent", at("deep/second")).unwrap();
    replace_file::write(&at("first"), "new").unwrap();
    assert_eq!(text(&at("absent")), "new");
    assert!(at("first").is_symlink() && at("deep/second").is_symlink());
}

#[test]
fn what_cannot_be_written_is_refused_with_its_cause() {
    let (folder, read_only) = old_file(0o444);
    let at = |name| folder.path().join(name);
    symlink("circle", at("circle")).unwrap();
    for (path, cause) in [
        (read_only.clone(), "it is read-only"),
        (at("."), "it is not a regular file"),
        (at("circle"), "its links go round in a circle"),
        (at("absent/file"), "there is no folder"),
    ] {
        for result in [replace_file::check(&path), replace_file::write(&path, "new")] {
            assert!(result.unwrap_err().to_string().starts_with(cause), "{path:?}");
        }
    }
    assert_eq!(text(&read_only), "old text");
}

/// Starts a copy of itself as another user, which does the writing.
#[test]
#[ignore = "only root can act as another user"]
fn as_root_another_users_file_is_written_only_if_it_allows_that() {
    const NAME: &str = "as_root_another_users_file_is_written_only_if_it_allows_that";
    if let Some(path) = std::env::var_os("FILE_TO_WRITE") {
        return replace_file::write(path.as_ref(), "new").unwrap();
    }
    for (mode, is_allowed, contents) in [(0o644, false, "old text"), (0o666, true, "new")] {
        let (_folder, path) = old_file(mode);
        // This path reaches the test program even where the other user may not enter its folder.
        let mut writer = Command::new("/proc/self/exe");
        writer.args([NAME, "--ignored"]).env("FILE_TO_WRITE", &path).uid(NOBODY).gid(NOBODY);
        assert_eq!(writer.output().unwrap().status.success(), is_allowed);
        assert_eq!((text(&path).as_str(), path.metadata().unwrap().uid()), (contents, 0));
    }
}

/// A hard link shows the difference: it keeps the old text only if the file was not overwritten.
#[test]
fn a_rename_keeps_the_mode_and_the_list_and_never_touches_the_old_file() {
    let (folder, path) = old_file(0o640);
    let _ = setxattr(&path, "system.posix_acl_access", &list_for_nobody(), XattrFlags::empty());
    let (old, link) = (folder.path().join("old"), folder.path().join("link"));
    fs::hard_link(&path, &old).unwrap();
    symlink(&path, &link).unwrap();
    replace_file::write_by_rename(&link, "new").unwrap();
    assert_eq!([text(&path), text(&old)], ["new", "old text"]);
    assert_eq!((path.metadata().unwrap().mode() & 0o777, list_of(&path)), (0o640, list_of(&old)));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

/// A user cannot give a file to a group that they are not in. That takes Linux down the path that
/// other systems always take.
#[test]
#[ignore = "only root can act as another user"]
fn as_root_a_rename_does_without_the_group_but_not_without_the_owner() {
    const NAME: &str = "as_root_a_rename_does_without_the_group_but_not_without_the_owner";
    if let Some(path) = std::env::var_os("FILE_TO_WRITE") {
        return replace_file::write_by_rename(path.as_ref(), "new").unwrap();
    }
    // The new group must not gain what only the old group was allowed.
    for (owner, mode, new_mode, contents) in [
        (NOBODY, 0o664, 0o644, "new"),
        (NOBODY, 0o640, 0o600, "new"),
        (0, 0o666, 0o666, "old text"),
    ] {
        let (folder, path) = old_file(mode);
        let is_allowed = owner == NOBODY;
        chown(&path, Some(owner), Some(0)).unwrap();
        let old = folder.path().join("old");
        fs::hard_link(&path, &old).unwrap();
        let mut writer = Command::new("/proc/self/exe");
        writer.args([NAME, "--ignored"]).env("FILE_TO_WRITE", &path).uid(NOBODY).gid(NOBODY);
        assert_eq!(writer.output().unwrap().status.success(), is_allowed);
        assert_eq!([text(&path), text(&old)], [contents, "old text"]);
        let file = path.metadata().unwrap();
        assert_eq!((file.uid(), file.mode() & 0o777), (owner, new_mode));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
