//! Unpacks a zip or tar archive, within limits. Only folders and plain files are made, so no link
//! can lead a later file out of the folder.

use super::copy::{composed, ANYONE_MAY_RUN, MAX_BYTES, MAX_FILES};
use anyhow::{bail, ensure, Context, Result};
use flate2::read::MultiGzDecoder;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufReader, Read, Seek};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};
use zip::ZipArchive;

/// The Finder adds this folder to an archive, with a second file for each that holds its icon and tags.
pub const FINDER_FOLDER: &str = "__MACOSX";

pub const CAN_OPEN: &str = "only a .zip, .tar.gz or .tar can be opened";

const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Zip,
    Tar,
    TarGz,
    /// An archive that the grader cannot open.
    Other,
}

/// The kind of the archive at `path`, if it is an archive.
pub fn kind(path: &Path) -> Option<Kind> {
    let kind = match path.extension()?.to_ascii_lowercase().to_str()? {
        "zip" => Kind::Zip,
        "tar" => Kind::Tar,
        "tgz" => Kind::TarGz,
        "gz" if is_tar(path.file_stem()?.as_ref()) => Kind::TarGz,
        "7z" | "bz2" | "gz" | "rar" | "xz" | "zst" => Kind::Other,
        _ => return None,
    };
    path.is_file().then_some(kind)
}

pub fn can_open(path: &Path) -> bool {
    kind(path).is_some_and(|kind| kind != Kind::Other)
}

/// The name of the archive at `path` without its endings, if it is an archive.
pub fn archive_stem(path: &Path) -> Option<&OsStr> {
    let stem = Path::new(kind(path).and(path.file_stem())?);
    stem.file_stem().filter(|_| is_tar(stem)).or(Some(stem.as_os_str()))
}

fn is_tar(name: &Path) -> bool {
    name.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tar"))
}

/// All the archives that one unpacker opens share its limits.
pub struct Unpacker {
    skips_cargo_output: bool,
    /// The limits are this many times those of one student's copy.
    scale: usize,
    bytes: u64,
    paths: HashSet<PathBuf>,
    /// The unpacked files whose names were not in UTF-8. An archive does not say which other
    /// encoding it has, so these names may have come out wrong.
    pub doubtful_names: Vec<PathBuf>,
}

/// A file or a folder in an archive.
struct Member {
    path: PathBuf,
    is_utf8: bool,
    is_folder: bool,
    size: u64,
    mode: u32,
    /// A number that grows with the file's time, which is all that `make` and Maven need to tell
    /// what is out of date. A zip does not give its time zone, so the true time is not known.
    time: u32,
}

impl Unpacker {
    pub fn new(skips_cargo_output: bool, scale: usize) -> Self {
        let (paths, doubtful_names) = Default::default();
        Self { skips_cargo_output, scale, bytes: 0, paths, doubtful_names }
    }

    /// Unpacks `archive` into the new folder `to`, which may be the path of the archive itself.
    pub fn unpack(&mut self, archive: &Path, to: &Path) -> Result<()> {
        let (file, kind) = (File::open(archive)?, kind(archive).unwrap_or(Kind::Other));
        // Counting first refuses a huge archive before anything is written.
        for_each_member(&file, kind, |member, _| self.count(member, to))?;
        if archive == to {
            fs::remove_file(archive)?;
        }
        fs::create_dir_all(to)?;
        for_each_member(&file, kind, |member, contents| {
            self.extract(member, contents, to).with_context(|| format!("{:?}", member.path))
        })
    }

    fn is_wanted(&self, Member { path, .. }: &Member) -> bool {
        let mut below_target = path.iter().skip_while(|part| *part != "target");
        let is_cargo_output = below_target.any(|part| part == "debug" || part == "release");
        // Some sites list the top of the archive as a member named `/`.
        let is_left_out = path == Path::new("/")
            || path.iter().any(|part| part == FINDER_FOLDER || part == ".git")
            || (self.skips_cargo_output && is_cargo_output);
        !is_left_out
    }

    fn count(&mut self, member: &Member, to: &Path) -> Result<()> {
        ensure!(!limited_run::was_interrupted(), "interrupted");
        if !self.is_wanted(member) {
            return Ok(());
        }
        let path = &member.path;
        let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(path.components().all(goes_down), "{path:?} leads out of it");
        ensure!(path.components().count() <= MAX_DEPTH, "its folders nest over {MAX_DEPTH} deep");
        // The folders on the way to a file count too, though an archive need not list them.
        self.paths.extend(path.ancestors().map(|path| to.join(path)));
        self.bytes = self.bytes.saturating_add(member.size);
        let (max_bytes, max_files) = (MAX_BYTES * self.scale as u64, MAX_FILES * self.scale);
        let is_within_limits = self.bytes <= max_bytes && self.paths.len() <= max_files;
        ensure!(is_within_limits, "it holds over {} GiB or {max_files} files", max_bytes >> 30);
        Ok(())
    }

    fn extract(&mut self, member: &Member, contents: &mut dyn Read, to: &Path) -> Result<()> {
        ensure!(!limited_run::was_interrupted(), "interrupted");
        if !self.is_wanted(member) {
            return Ok(());
        }
        let path = to.join(composed(&member.path));
        if member.is_folder {
            return Ok(fs::create_dir_all(path)?);
        }
        fs::create_dir_all(path.parent().unwrap_or(to))?;
        let mode = if member.mode & ANYONE_MAY_RUN == 0 { 0o644 } else { 0o755 };
        let mut file =
            OpenOptions::new().write(true).create(true).truncate(true).mode(mode).open(&path)?;
        let written = io::copy(&mut contents.take(member.size + 1), &mut file)?;
        ensure!(written == member.size, "its size is not the one that the archive gives");
        self.doubtful_names.extend((!member.is_utf8).then_some(path));
        Ok(file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(member.time.into()))?)
    }
}

/// Calls `visit` with each folder and plain file of the archive in `file`, and with its contents.
fn for_each_member(
    mut file: &File,
    kind: Kind,
    mut visit: impl FnMut(&Member, &mut dyn Read) -> Result<()>,
) -> Result<()> {
    file.rewind()?;
    let file = BufReader::new(file);
    let tar: Box<dyn Read> = match kind {
        Kind::Zip => return for_each_in_zip(ZipArchive::new(file)?, visit),
        Kind::Tar => Box::new(file),
        Kind::TarGz => Box::new(MultiGzDecoder::new(file)),
        Kind::Other => bail!("{CAN_OPEN}, so unpack this one yourself"),
    };
    for entry in tar::Archive::new(tar).entries()? {
        let mut entry = entry?;
        let (path, header) = (entry.path()?.into_owned(), entry.header());
        let (is_utf8, is_folder) = (path.to_str().is_some(), header.entry_type().is_dir());
        let (size, mode) = (entry.size(), header.mode().unwrap_or(0));
        let time = header.mtime().unwrap_or(0).try_into().unwrap_or(0);
        if is_folder || header.entry_type().is_file() {
            visit(&Member { path, is_utf8, is_folder, size, mode, time }, &mut entry)?;
        }
    }
    Ok(())
}

fn for_each_in_zip(
    mut archive: ZipArchive<BufReader<&File>>,
    mut visit: impl FnMut(&Member, &mut dyn Read) -> Result<()>,
) -> Result<()> {
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        // Some programs on Windows write its separator.
        let name = entry.name()?.replace('\\', "/");
        let time = entry.last_modified().unwrap_or_default();
        let member = Member {
            is_utf8: str::from_utf8(entry.name_raw()).is_ok(),
            is_folder: name.ends_with('/'),
            path: name.into(),
            size: entry.size(),
            mode: entry.unix_mode().unwrap_or(0),
            time: u32::from(time.datepart()) << 16 | u32::from(time.timepart()),
        };
        if !entry.is_symlink() {
            visit(&member, &mut entry)?;
        }
    }
    Ok(())
}
