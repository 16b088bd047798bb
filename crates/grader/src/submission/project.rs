//! Finds the project among a student's files, at any depth.

use super::archive::{self, CAN_OPEN, FINDER_FOLDER};
use crate::manifest::CARGO_MANIFEST;
use anyhow::{bail, Result};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub const POM: &str = "pom.xml";

/// The endings of the files that students hand in beside their programs.
const DOCUMENTS: [&str; 7] = ["doc", "docx", "html", "md", "odt", "pdf", "txt"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    Java,
}

pub struct Project {
    pub folder: PathBuf,
    pub language: Language,
    /// The text of its `Cargo.toml` or `pom.xml`, which is empty for Java without a pom.
    manifest: String,
}

impl Project {
    fn read(manifest: &Path) -> Option<Self> {
        let language = match manifest.file_name()?.to_str()? {
            CARGO_MANIFEST => Language::Rust,
            POM => Language::Java,
            _ => return None,
        };
        Some(Self { folder: manifest.parent()?.into(), language, manifest: read_text(manifest) })
    }

    /// Whether it has something to run. A library has not, nor has a manifest that only lists the
    /// members of a workspace.
    fn may_be_a_program(&self) -> bool {
        self.language == Language::Java
            || ["src/main.rs", "src/bin"].iter().any(|path| self.folder.join(path).exists())
            || self.manifest.contains("[[bin]]")
    }

    /// Whether it is a crate below a workspace's root, and has a package or a binary with this `name`.
    fn is_member_named(&self, name: &str) -> bool {
        let manifest = self.manifest.to_lowercase().replace(' ', "").replace('\'', "\"");
        has_workspace_above(&self.folder) && manifest.contains(&format!("name=\"{name}\""))
    }

    /// Whether `inner` is a member or a dependency of this program. A project can also be inside
    /// another by accident, when `cargo new` is run twice.
    fn has_part(&self, inner: &Self) -> bool {
        let Ok(path) = inner.folder.strip_prefix(&self.folder) else { return false };
        let path = path.to_string_lossy();
        let signs = ["[workspace]", "<modules>", &format!("\"{path}\""), &format!("./{path}\"")];
        self.may_be_a_program() && signs.iter().any(|sign| self.manifest.contains(sign))
    }
}

/// The project in `top`.
///
/// Among several, it is the only one that has the name of `tool` in its manifest or its path. Any
/// other choice would be a guess, with a student's mark at stake.
pub fn find_project(top: &Path, tool: &str) -> Result<Project> {
    let name = |path: &Path| match path.strip_prefix(top) {
        Ok(within) if path != top => within.to_string_lossy().into_owned(),
        _ => ".".into(),
    };
    let mut projects = all_in(top);
    narrow(&mut projects, Project::may_be_a_program);
    narrow(&mut projects, |it| it.is_member_named(tool));
    narrow(&mut projects, |it| (name(&it.folder) + &it.manifest).to_lowercase().contains(tool));
    if projects.len() > 1 {
        let names: Vec<String> = projects.iter().map(|project| name(&project.folder)).collect();
        bail!("there are several projects, so keep only the one to grade: {names:?}");
    }
    let Some(project) = projects.pop() else {
        match files(top).iter().find(|path| archive::kind(path).is_some()) {
            Some(path) => bail!("there is no project: unpack {:?}, since {CAN_OPEN}", name(path)),
            None => bail!(
                "there is no project: no Cargo.toml, pom.xml or .java file. For another language, \
                 give the command after --"
            ),
        }
    };
    Ok(project)
}

/// Whether a folder above `folder` is the root of a cargo workspace.
pub(super) fn has_workspace_above(folder: &Path) -> bool {
    folder
        .ancestors()
        .skip(1)
        .any(|above| read_text(&above.join(CARGO_MANIFEST)).contains("[workspace"))
}

/// Keeps the projects that pass `test`, unless none does.
fn narrow(projects: &mut Vec<Project>, test: impl Fn(&Project) -> bool) {
    if projects.iter().any(&test) {
        projects.retain(test);
    }
}

/// The projects in `top` that are not parts of another.
pub(super) fn all_in(top: &Path) -> Vec<Project> {
    let files = files(top);
    let mut projects: Vec<Project> = files.iter().filter_map(|path| Project::read(path)).collect();
    projects.sort_by(|a, b| a.folder.cmp(&b.folder));
    projects.dedup_by(|inner, outer| outer.has_part(inner));
    if projects.is_empty() {
        let folder = loose_java_folder(top, &files);
        let language = Language::Java;
        projects.extend(folder.map(|folder| Project { folder, language, manifest: String::new() }));
    }
    projects
}

/// The deepest folder that holds all the Java among `files`, and is not inside a `src` or a package.
fn loose_java_folder(top: &Path, files: &[PathBuf]) -> Option<PathBuf> {
    let sources: Vec<&PathBuf> = files.iter().filter(|path| has_ending(path, "java")).collect();
    let is_in_src = |folder: &Path| {
        folder.strip_prefix(top).is_ok_and(|it| it.iter().any(|part| part == "src"))
    };
    let holds_all = |folder: &Path| sources.iter().all(|source| source.starts_with(folder));
    let root = package_root(sources.first()?);
    let mut above = if root.starts_with(top) { root } else { top }.ancestors();
    above.find(|folder| holds_all(folder) && !is_in_src(folder)).map(PathBuf::from)
}

/// The folder in which the package of the Java `source` starts: for `src/a/b/C.java` in the package
/// `a.b`, that is `src`. If the folders do not follow the package, it is the file's own folder.
pub(super) fn package_root(source: &Path) -> &Path {
    let (text, folder) = (read_text(source), source.parent().unwrap_or(source));
    let package =
        text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let package = PathBuf::from_iter(package.unwrap_or_default().trim().split('.'));
    let depth = if folder.ends_with(&package) { package.iter().count() } else { 0 };
    folder.ancestors().nth(depth).unwrap_or(folder)
}

/// The text of a file in any encoding that extends ASCII, or nothing if it cannot be read.
pub(super) fn read_text(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// The files in `folder`, in order, but for hidden ones and what an earlier build left.
pub(super) fn files(folder: &Path) -> Vec<PathBuf> {
    let is_output = |entry: &DirEntry| {
        entry.file_name() == "target"
            && [CARGO_MANIFEST, POM].iter().any(|name| entry.path().with_file_name(name).exists())
    };
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| is_visible(entry) && !is_output(entry));
    entries.flatten().map(DirEntry::into_path).filter(|path| path.is_file()).collect()
}

/// The archive in `folder`, if all else there is documents.
pub(super) fn only_archive(folder: &Path) -> Option<PathBuf> {
    let mut files = files(folder);
    files.retain(|path| !DOCUMENTS.iter().any(|ending| has_ending(path, ending)));
    files.pop().filter(|path| files.is_empty() && archive::can_open(path))
}

/// Goes down from `top` for as long as a folder holds only one other folder, which is not `src`.
pub(super) fn unwrapped(top: &Path) -> PathBuf {
    let only_folder = |folder: &PathBuf| {
        let entries = WalkDir::new(folder).min_depth(1).max_depth(1).into_iter().flatten();
        let [entry] = <[_; 1]>::try_from(Vec::from_iter(entries.filter(is_visible))).ok()?;
        (entry.file_type().is_dir() && entry.file_name() != "src").then(|| entry.into_path())
    };
    std::iter::successors(Some(top.into()), only_folder).last().unwrap_or_default()
}

fn is_visible(entry: &DirEntry) -> bool {
    entry.file_name() != FINDER_FOLDER && !entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// Whether one of the folders in `path` has one of the `names`.
pub(super) fn is_under(path: &Path, names: &[&str]) -> bool {
    path.iter().any(|part| names.iter().any(|name| part == *name))
}

pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it == ending)
}
