//! Unpacks a zip archive, within the limits of a copy. Only folders and plain files are made, so no
//! link can lead a later file out of the folder.

use super::copy::{ANYONE_MAY_RUN, LIMITS, MAX_BYTES, MAX_FILES};
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufReader, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};
use zip::{DateTime, ZipArchive};

/// The Finder adds this folder to an archive, with a twin of each file that holds its icon and tags.
pub const FINDER_FOLDER: &str = "__MACOSX";

/// Cargo leaves this file at the top of the folder that it builds in.
const CARGO_MARK: &str = ".rustc_info.json";

const MAX_DEPTH: usize = 100;

/// The endings of archives, whether or not the grader can open them.
const ENDINGS: [&str; 9] = ["zip", "7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zst"];

/// The name of the archive at `path` without its ending, if it is an archive.
pub fn archive_stem(path: &Path) -> Option<&OsStr> {
    let ending = path.extension()?;
    let is_archive = ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)) && path.is_file();
    path.file_stem().filter(|_| is_archive)
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// The archives of one student share the limits.
pub struct Unpacker {
    is_to_be_built: bool,
    bytes: u64,
    files: usize,
}

/// A file or a folder, as the archive's index tells of it.
struct Member {
    index: usize,
    path: PathBuf,
    is_folder: bool,
    size: u64,
    is_program: bool,
    time: SystemTime,
}

type Archive = ZipArchive<BufReader<File>>;

impl Unpacker {
    pub fn new(is_to_be_built: bool) -> Self {
        Self { is_to_be_built, bytes: 0, files: 0 }
    }

    /// Unpacks `file` into the new folder `to`. Reading the index first refuses a huge one quickly.
    pub fn unpack(&mut self, file: File, to: &Path) -> Result<()> {
        let mut archive = ZipArchive::new(BufReader::new(file))?;
        let mut members = members(&archive)?;
        if self.is_to_be_built {
            let marks = members.iter().filter(|member| member.path.ends_with(CARGO_MARK));
            let outputs: HashSet<PathBuf> =
                marks.filter_map(|mark| Some(mark.path.parent()?.into())).collect();
            members.retain(|member| !member.path.ancestors().any(|above| outputs.contains(above)));
        }
        // The folders on the way to a file count too, though an archive need not list them.
        let mut paths = HashSet::new();
        for member in &members {
            paths.extend(member.path.ancestors());
            self.bytes = self.bytes.saturating_add(member.size);
            ensure!(
                self.bytes <= MAX_BYTES && self.files + paths.len() <= MAX_FILES,
                "it holds over {LIMITS}"
            );
        }
        self.files += paths.len();

        fs::create_dir_all(to)?;
        for member in &members {
            ensure!(!limited_run::was_interrupted(), "interrupted");
            extract(&mut archive, member, to).with_context(|| format!("{:?}", member.path))?;
        }
        Ok(())
    }
}

fn members(archive: &Archive) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        // Some programs on Windows write its separator.
        let name = entry.name()?.replace('\\', "/");
        let path = PathBuf::from(&name);
        let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(path.components().all(goes_down), "{name:?} leads out of it");
        ensure!(path.components().count() <= MAX_DEPTH, "its folders nest over {MAX_DEPTH} deep");
        if !entry.is_symlink() && !path.iter().any(|part| part == FINDER_FOLDER || part == ".git") {
            let is_program = entry.unix_mode().is_some_and(|mode| mode & ANYONE_MAY_RUN != 0);
            let (is_folder, size) = (name.ends_with('/') || entry.is_dir(), entry.size());
            let time = time_in_order(entry.last_modified().unwrap_or_default());
            members.push(Member { index, path, is_folder, size, is_program, time });
        }
    }
    Ok(members)
}

fn extract(archive: &mut Archive, member: &Member, to: &Path) -> Result<()> {
    let path = to.join(&member.path);
    if member.is_folder {
        return Ok(fs::create_dir_all(path)?);
    }
    fs::create_dir_all(path.parent().unwrap_or(to))?;
    let mode = if member.is_program { 0o755 } else { 0o644 };
    let mut file =
        OpenOptions::new().write(true).create(true).truncate(true).mode(mode).open(path)?;
    let written = io::copy(&mut archive.by_index(member.index)?.take(member.size + 1), &mut file)?;
    ensure!(written == member.size, "its size is not the one that the archive gives");
    Ok(file.set_modified(member.time)?)
}

/// A time that sorts as `time` does, which is all that `make` and Maven need to tell what is out of
/// date. An archive does not give its time zone, so the true time is not known anyway.
fn time_in_order(time: DateTime) -> SystemTime {
    let seconds = u64::from(time.datepart()) << 16 | u64::from(time.timepart());
    SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)
}
