//! Copies a folder so that no link in the copy leads back to a file that a program could spoil.
//!
//! - `.git` is left out. So is cargo's `target` before a build, and otherwise its intermediate files
//!   if they would pass the limit.
//! - A link that leads out of the folder becomes a copy of what it leads to. One that leads to a
//!   program stays a link, and one that leads to a folder above is left out.

use crate::fingerprint::Fingerprint;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

pub const MAX_BYTES: u64 = 1 << 30;
pub const MAX_FILES: usize = 100_000;

/// The bulk of cargo's `target` is in these, and a finished program needs none of them.
const CARGO_INTERMEDIATES: [&str; 5] = ["deps", "build", "incremental", ".fingerprint", "doc"];

const OWNER_MAY_WRITE: u32 = 0o200;
pub const ANYONE_MAY_RUN: u32 = 0o111;

/// What is copied of the folder that cargo builds in.
#[derive(Clone, Copy)]
enum CargoOutput {
    /// With all of it, a command such as `cargo run` has nothing to build within its time limit.
    All,
    /// Only the finished programs, for when the whole is too much.
    Programs,
    /// Nothing, so that an old program cannot pass for the one about to be built.
    None,
}

enum Item {
    Folder,
    File(Metadata),
    /// A link to this absolute path.
    Link(PathBuf),
}

/// Copies `from` to the new folder `to`. Both paths are absolute, and have no links in them.
pub fn copy(from: &Path, to: &Path, is_to_be_built: bool) -> Result<()> {
    for (path, item) in items(from, to, is_to_be_built)? {
        ensure!(!limited_run::was_interrupted(), "interrupted");
        let source = from.join(&path);
        let copy = to.join(if is_to_be_built { composed(&path) } else { path });
        let copied = match item {
            Item::Folder => fs::create_dir_all(copy),
            Item::File(metadata) => copy_file(&source, &copy, &metadata),
            Item::Link(target) => symlink(target, copy),
        };
        match copied.as_ref().map_err(io::Error::kind) {
            // The program could not have read such a file either.
            Err(ErrorKind::NotFound | ErrorKind::PermissionDenied) => {}
            _ => copied.with_context(|| format!("cannot copy {source:?}"))?,
        }
    }
    Ok(())
}

/// `path` with each accented letter as one character, which is how source code spells it. A Mac
/// writes the letter and its accent apart, and on Linux that is another name.
pub fn composed(path: &Path) -> PathBuf {
    path.to_str().map_or(path.into(), |text| text.nfc().collect::<String>().into())
}

/// Adds to `fingerprint` all that a copy of `from` would hold. The times of files play no part, since
/// a new download of the same work has other times.
pub fn fingerprint(from: &Path, is_to_be_built: bool, fingerprint: &mut Fingerprint) -> Result<()> {
    for (path, item) in items(from, from, is_to_be_built)? {
        ensure!(!limited_run::was_interrupted(), "interrupted");
        // The Finder writes this file in any folder that a teacher looks into.
        if path.ends_with(".DS_Store") {
            continue;
        }
        fingerprint.add(&path);
        match item {
            Item::Folder => {}
            Item::File(metadata) => {
                fingerprint.add(metadata.permissions().mode() & ANYONE_MAY_RUN);
                fingerprint.add_contents(&from.join(path));
            }
            Item::Link(target) => match target.strip_prefix(from) {
                Ok(within) => fingerprint.add(within),
                Err(_) => fingerprint.add_contents(&target),
            },
        }
    }
    Ok(())
}

fn items(from: &Path, to: &Path, is_to_be_built: bool) -> Result<Vec<(PathBuf, Item)>> {
    if is_to_be_built {
        list(from, to, CargoOutput::None)
    } else {
        list(from, to, CargoOutput::All).or_else(|_| list(from, to, CargoOutput::Programs))
    }
}

/// All that is to be copied, by its path from `from`. Listing first refuses a huge folder quickly.
fn list(from: &Path, to: &Path, cargo_output: CargoOutput) -> Result<Vec<(PathBuf, Item)>> {
    let (mut items, mut bytes) = (Vec::new(), 0);
    let mut entries = WalkDir::new(from).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let (path, item) = match &entry {
            Ok(entry) if is_left_out(entry, from, cargo_output) => (entry.path(), None),
            Ok(entry) => (entry.path(), item(entry, from, to)),
            // This is a link in a circle or to nothing, or a folder that may not be read.
            Err(error) => {
                let Some(path) = error.path().filter(|path| path.is_symlink()) else { continue };
                (path, link_within(path, from, to))
            }
        };
        let is_folder = entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir());
        match &item {
            Some(Item::Folder) => {}
            Some(Item::File(metadata)) => bytes += metadata.len(),
            _ if is_folder => entries.skip_current_dir(),
            _ => {}
        }
        let path = path.strip_prefix(from)?.to_owned();
        items.extend(item.map(|item| (path, item)));
        ensure!(
            bytes <= MAX_BYTES && items.len() <= MAX_FILES,
            "{from:?} has over 1 GiB or 100,000 files, which is too much to copy: grade in a folder \
             that holds only the project"
        );
    }
    Ok(items)
}

/// What `entry` becomes in the copy. A link that leads outside becomes a copy of what is there.
fn item(entry: &DirEntry, from: &Path, to: &Path) -> Option<Item> {
    let metadata = entry.metadata().ok()?;
    if entry.path_is_symlink() {
        if let Some(link) = link_within(entry.path(), from, to) {
            return Some(link);
        }
        let target = entry.path().canonicalize().ok()?;
        if from.starts_with(&target) {
            // A folder above this one holds the other students' work.
            return None;
        }
        if metadata.is_file() && metadata.permissions().mode() & ANYONE_MAY_RUN != 0 {
            // An interpreter finds its libraries from where it really is.
            return Some(Item::Link(target));
        }
    }
    if metadata.is_dir() {
        Some(Item::Folder)
    } else {
        metadata.is_file().then_some(Item::File(metadata))
    }
}

/// If `link` leads to a place within `from`, a link to the same place within `to`.
fn link_within(link: &Path, from: &Path, to: &Path) -> Option<Item> {
    // A link may lead to a file that the build has yet to make.
    let not_yet = || Some(link.parent()?.join(link.read_link().ok()?));
    let target = link.canonicalize().ok().or_else(not_yet)?;
    Some(Item::Link(to.join(target.strip_prefix(from).ok()?)))
}

fn is_left_out(entry: &DirEntry, from: &Path, cargo_output: CargoOutput) -> bool {
    if entry.depth() == 0 || !entry.file_type().is_dir() {
        return false;
    }
    let mut above = entry.path().ancestors().take_while(|folder| *folder != from);
    entry.file_name() == ".git"
        || match cargo_output {
            CargoOutput::All => false,
            CargoOutput::None => is_cargo_output(entry.path()),
            CargoOutput::Programs => {
                CARGO_INTERMEDIATES.iter().any(|name| entry.file_name() == *name)
                    && above.any(is_cargo_output)
            }
        }
}

fn is_cargo_output(folder: &Path) -> bool {
    let tag = folder.join("CACHEDIR.TAG");
    folder.join(".rustc_info.json").is_file()
        || (tag.is_file() && fs::read_to_string(tag).is_ok_and(|tag| tag.contains("by cargo")))
}

/// The copy keeps the file's time, by which `make` and Maven tell what is out of date.
fn copy_file(source: &Path, copy: &Path, metadata: &Metadata) -> io::Result<()> {
    fs::copy(source, copy)?;
    let file = File::open(copy)?;
    file.set_permissions(Permissions::from_mode(metadata.permissions().mode() | OWNER_MAY_WRITE))?;
    file.set_modified(metadata.modified()?)
}
