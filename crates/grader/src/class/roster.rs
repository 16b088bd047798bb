//! Who is in the class, from the names in one folder or archive.

use super::out;
use super::site::{Site, SiteName};
use crate::manifest::CARGO_MANIFEST;
use crate::quote::printable;
use crate::submission::{archive_stem, composed, Unpacker, FINDER_FOLDER, POM};
use anyhow::{ensure, Context, Result};
use deunicode::deunicode;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use zip::ZipArchive;

/// The archive of a class may hold this many times as much as one student's.
const CLASS_SCALE: usize = 16;

pub struct Roster {
    /// The students, in alphabetical order.
    pub entries: Vec<Entry>,
    /// A line on each thing that was passed over, and on each name that needs explaining.
    pub remarks: Vec<String>,
    /// It holds the unpacked class, and a folder for each student whose files had none.
    temporary: TempDir,
}

#[derive(Default)]
pub struct Entry {
    pub name: String,
    /// The course site's number for the student.
    pub id: Option<u64>,
    pub site: Option<Site>,
    pub is_late: bool,
    /// The name, with the id if another student has that name too. The reports are named so.
    pub label: String,
    /// The student's folder or archive.
    pub origin: PathBuf,
}

/// What stands for a student from one grading to the next. No plain name has a slash.
pub fn key(name: &str, id: Option<u64>) -> String {
    id.map_or(name.into(), |id| format!("id/{id}"))
}

impl Entry {
    pub fn key(&self) -> String {
        key(&self.name, self.id)
    }

    pub fn moodle_id(&self) -> Option<u64> {
        self.id.filter(|_| self.site == Some(Site::Moodle))
    }
}

impl Roster {
    /// Reads the folder or archive `download`, for a grading whose results go to `out`.
    pub fn read(download: &Path, out: &Path) -> Result<Self> {
        limited_run::catch_signals();
        let temporary = limited_run::private_folder()?;
        let mut roster = Self { entries: Vec::new(), remarks: Vec::new(), temporary };
        let folder = if download.is_file() { roster.unpack(download)? } else { download.into() };
        let mut paths = list(&folder)?;
        paths.retain(|path| {
            let Some(reason) = reason_to_pass_over(path, out) else { return true };
            roster.remarks.push(format!("passed over {}: {reason}", name_of(path)));
            false
        });
        ensure!(
            !paths.is_empty(),
            "{} has no subfolder or archive: each student needs one",
            download.display()
        );
        let (from_site, others) = group_by_id(paths);
        roster.add_plain(others)?;
        for (id, uploads) in from_site {
            roster.add_from_site(id, uploads)?;
        }
        roster.sort_and_label()?;
        Ok(roster)
    }

    /// Unpacks the archive of the class, and gives the folder that has the students in it.
    fn unpack(&mut self, archive: &Path) -> Result<PathBuf> {
        let mut folder = self.temporary.path().join("class");
        let mut unpacker = Unpacker::new(false, CLASS_SCALE);
        unpacker.unpack(archive, &folder).with_context(|| format!("cannot unpack {archive:?}"))?;
        let is_project =
            |folder: &Path| [CARGO_MANIFEST, POM, "src"].iter().any(|it| folder.join(it).exists());
        ensure!(
            !is_project(&folder),
            "{archive:?} is one project: put it in a folder, and give that"
        );
        // Whoever zips a folder of students gets an archive with that one folder at its top.
        if let [only] = &Vec::from_iter(list(&folder)?.into_iter().filter(|it| is_student(it)))[..]
        {
            let is_plain_folder = only.is_dir() && site_name(only).is_none() && !is_project(only);
            if is_plain_folder && list(only)?.iter().any(|path| is_student(path)) {
                folder.clone_from(only);
            }
        }
        let names = unpacker.doubtful_names.iter();
        let names = names.filter_map(|path| path.strip_prefix(&folder).ok()?.iter().next());
        for name in BTreeSet::from_iter(names.map(text).filter(|name| !name.is_ascii())) {
            self.remarks
                .push(format!("the encoding of the name {name} is unknown, so it may be misspelt"));
        }
        Ok(folder)
    }

    /// Adds a student for each of `paths`, with the name of that folder or archive.
    fn add_plain(&mut self, paths: Vec<PathBuf>) -> Result<()> {
        let short_name = |path: &Path| archive_stem(path).map_or(name_of(path), text);
        let is_shared = shared_among(paths.iter().map(|path| short_name(path)).collect());
        for origin in paths {
            let (whole, mut name) = (name_of(&origin), short_name(&origin));
            ensure!(!holds_a_class(&origin), "{origin:?} holds a whole class: grade it by itself");
            if name != whole && is_shared(&name) {
                self.remarks
                    .push(format!("{whole} keeps its ending, since there is another {name}"));
                name = whole;
            }
            self.entries.push(Entry { name, origin, ..Entry::default() });
        }
        Ok(())
    }

    /// Adds the student who has this `id`. Several uploads are gathered in one new folder.
    fn add_from_site(&mut self, id: u64, mut uploads: Vec<Upload>) -> Result<()> {
        if uploads.iter().any(|(name, _)| !name.is_text) {
            uploads.retain(|(name, _)| !name.is_text);
        }
        let (first, mut origin) = (&uploads[0].0, uploads[0].1.clone());
        if uploads.len() > 1 || !is_folder_or_archive(&origin) {
            origin = self.temporary.path().join(id.to_string());
            fs::create_dir(&origin)?;
            for (name, path) in &uploads {
                // Java needs a file's own name. If that is empty or taken, the site's name stays.
                let own = Some(origin.join(&name.file)).filter(|own| !own.exists());
                let new = own.unwrap_or(origin.join(name_of(path)));
                let made = if path.is_dir() {
                    symlink(path.canonicalize()?, new)
                } else {
                    fs::copy(path, new).map(drop)
                };
                made.with_context(|| format!("cannot copy {path:?}"))?;
            }
        }
        let (name, site) = (first.student.clone(), Some(first.site));
        let is_late = uploads.iter().any(|(name, _)| name.is_late);
        self.entries.push(Entry { name, id: Some(id), site, is_late, origin, ..Entry::default() });
        Ok(())
    }

    fn sort_and_label(&mut self) -> Result<()> {
        // Case and accents do not count, except that ñ is a letter of its own between n and o.
        let letters =
            |name: &str| deunicode(&name.to_lowercase().replace('ñ', "n~")).to_lowercase();
        self.entries.sort_by_cached_key(|it| (letters(&it.name), it.name.clone(), it.id));
        let is_shared = shared_among(self.entries.iter().map(|entry| entry.name.clone()).collect());
        let mut labels = BTreeSet::new();
        for Entry { name, id, label, .. } in &mut self.entries {
            *label =
                id.filter(|_| is_shared(name)).map_or(name.clone(), |id| format!("{name} ({id})"));
            ensure!(labels.insert(label.clone()), "two students are named {label}: rename one");
        }
        Ok(())
    }
}

/// A file or a folder that a site named.
type Upload = (SiteName, PathBuf);

/// Divides `paths` into each student's uploads, by id, and the paths that no site named.
fn group_by_id(paths: Vec<PathBuf>) -> (BTreeMap<u64, Vec<Upload>>, Vec<PathBuf>) {
    let (mut uploads, mut others) = (BTreeMap::<u64, Vec<Upload>>::new(), Vec::new());
    for path in paths {
        match site_name(&path) {
            Some(name) => uploads.entry(name.id).or_default().push((name, path)),
            None => others.push(path),
        }
    }
    // Some names only look like those of Canvas, and would make one student of several. There are
    // `ana_2024_1_tp` and `beto_2024_1_tp`, or a whole class like `tp_1_2024_ana` and `tp_1_2024_beto`.
    let is_canvas = |group: &[Upload]| group[0].0.site == Site::Canvas;
    let is_several_students = |group: &[Upload]| {
        let projects = group.iter().filter(|(_, path)| is_folder_or_archive(path)).count();
        group.iter().any(|(name, _)| name.student != group[0].0.student)
            || (uploads.len() == 1 && projects > 1)
    };
    if uploads.values().any(|group| is_canvas(group) && is_several_students(group)) {
        let groups = uploads.values().filter(|group| is_canvas(group));
        others.extend(groups.flatten().map(|(_, path)| path.clone()));
        uploads.retain(|_, group| !is_canvas(group));
    }
    (uploads, others)
}

/// Whether the folder or zip at `path` has a site's names for several students in it.
fn holds_a_class(path: &Path) -> bool {
    let mut names: Vec<String> = list(path).iter().flatten().map(|it| name_of(it)).collect();
    if let Some(zip) = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok()) {
        names.extend(zip.file_names().flatten().map(String::from));
    }
    let names = names.iter().flat_map(|name| name.split('/')).filter_map(SiteName::parse);
    // A student's own `maze_10_10_a.mze` also looks like a name of Canvas.
    let uploads = names.filter(|name| name.site == Site::Moodle || name.file.ends_with(".zip"));
    BTreeSet::from_iter(uploads.map(|name| name.id)).len() > 1
}

/// A test of whether a name occurs more than once among `names`. Case does not count, since on some
/// disks `Ana.txt` would replace `ana.txt`.
fn shared_among(names: Vec<String>) -> impl Fn(&str) -> bool {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for name in names {
        *counts.entry(name.to_lowercase()).or_default() += 1;
    }
    move |name| counts[&name.to_lowercase()] > 1
}

fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read the folder {}", folder.display());
    let paths = folder.read_dir().with_context(context)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<PathBuf>>>().with_context(context)?;
    paths.sort();
    paths.retain(|path| !path.ends_with(FINDER_FOLDER));
    Ok(paths)
}

fn reason_to_pass_over(path: &Path, out: &Path) -> Option<&'static str> {
    let is = |other: &Path| {
        other.canonicalize().is_ok_and(|other| path.canonicalize().is_ok_and(|it| it == other))
    };
    let is_result = [out::EARLIER, out::FEEDBACK].iter().any(|name| is(&out.join(name)));
    if name_of(path).starts_with('.') {
        Some("it is hidden")
    } else if is(out) || is_result || path.join(out::WRITTEN).exists() {
        Some("it holds results")
    } else {
        (!is_student(path)).then_some("it is neither a folder nor an archive")
    }
}

fn is_student(path: &Path) -> bool {
    !name_of(path).starts_with('.') && (is_folder_or_archive(path) || site_name(path).is_some())
}

fn is_folder_or_archive(path: &Path) -> bool {
    path.is_dir() || archive_stem(path).is_some()
}

fn site_name(path: &Path) -> Option<SiteName> {
    SiteName::parse(&name_of(path))
}

fn name_of(path: &Path) -> String {
    text(path.file_name().unwrap_or_default())
}

/// `name` as text. Bytes that are not UTF-8 are spelled out, so that two such names stay two.
fn text(name: &OsStr) -> String {
    let name = composed(name.as_ref());
    let chunks = name.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|it| printable(it.valid()) + &it.invalid().escape_ascii().to_string()).collect()
}
