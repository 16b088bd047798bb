//! Finds the packages of a project and the files of each, as cargo and the compiler do.

use super::file::{Role, SourceFile};
use super::manifest::Manifest;
use super::modules::Origin;
use super::note::{Note, Standard};
use super::targets::{self, Target};
use anyhow::{ensure, Result};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The folders in which a file that is not built is pointed out.
const CODE_FOLDERS: [(&str, Target); 4] = [
    ("src", Target::Program),
    ("tests", Target::IntegrationTest),
    ("examples", Target::Extra),
    ("benches", Target::Extra),
];

pub struct Package {
    pub manifest: Manifest,
    pub files: Vec<SourceFile>,
    /// A remark on each file that was not checked.
    pub remarks: Vec<Note>,
}

/// A file that is still to be read. The program's files sort first, so one that the tests share
/// with the program is held to the program's rules.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pending {
    role: Role,
    is_conditional: bool,
    path: PathBuf,
    origin: Origin,
}

/// The package in `folder`, the members of its workspace, and all that they depend on by a path.
pub fn read(folder: &Path, standard: Standard) -> Result<Vec<Package>> {
    // The flag tells that only tests use the package, and so sorts it last.
    let mut pending = BTreeSet::from([(false, folder.to_owned())]);
    let (mut packages, mut seen) = (Vec::new(), HashSet::new());
    while let Some((is_for_tests, folder)) = pending.pop_first() {
        let manifest = Manifest::read(&folder)?;
        if !seen.insert(manifest.folder.clone()) {
            continue;
        }
        pending.extend(manifest.members()?.into_iter().map(|member| (is_for_tests, member)));
        for dependency in manifest.dependencies() {
            let is_for_tests = is_for_tests || dependency.is_for_tests;
            pending.extend(dependency.folder.map(|folder| (is_for_tests, folder)));
        }
        if !manifest.is_virtual() {
            packages.push(Package::read(manifest, is_for_tests, standard)?);
        }
    }
    ensure!(!packages.is_empty(), "the workspace in {} has no members", folder.display());
    Ok(packages)
}

impl Package {
    fn read(manifest: Manifest, is_for_tests: bool, standard: Standard) -> Result<Self> {
        let role = |target| Role { is_test: is_for_tests || target != Target::Program, target };
        let start = |(target, path), origin| Pending {
            role: role(target),
            is_conditional: false,
            path,
            origin,
        };
        let roots = targets::roots(&manifest).into_iter().map(|root| start(root, Origin::Root));
        let mut package = Self { manifest, files: Vec::new(), remarks: Vec::new() };
        let mut seen = HashSet::new();
        package.follow(roots.collect(), &mut seen, standard)?;

        let mut unused = rust_files(&package.manifest.folder);
        unused.retain(|(_, path)| !seen.contains(&real_path(path)));
        if standard == Standard::Strict {
            // The strict rules bind every file, be it built or not.
            let unused = unused.into_iter().map(|file| start(file, Origin::Named));
            package.follow(unused.collect(), &mut seen, standard)?;
        } else {
            let text = "cargo does not build this file, so it is not checked";
            package.remarks.extend(unused.iter().map(|(_, path)| Note::remark(path, 1, text)));
        }
        let folder = package.manifest.folder.display();
        ensure!(!package.files.is_empty(), "{folder} has no src/main.rs or src/lib.rs");
        Ok(package)
    }

    /// Reads the `pending` files, and all that they lead to.
    fn follow(
        &mut self,
        mut pending: BTreeSet<Pending>,
        seen: &mut HashSet<PathBuf>,
        standard: Standard,
    ) -> Result<()> {
        while let Some(Pending { role, is_conditional, path, origin }) = pending.pop_first() {
            if (is_conditional && !path.exists()) || !seen.insert(real_path(&path)) {
                continue;
            }
            let file = match SourceFile::read(&path, origin, role) {
                Ok(file) => file,
                // The program may well build without this file, so the rest is still worth checking.
                Err(fault) if (is_conditional || role.is_test) && standard != Standard::Strict => {
                    self.remarks.push(fault);
                    continue;
                }
                Err(Note { path, line, text, .. }) => {
                    anyhow::bail!("{}:{line}: {text}", path.display())
                }
            };
            for reference in &file.references {
                if reference.files.is_empty() {
                    let text = "the file that this includes is not checked";
                    self.remarks.push(Note::remark(&file.path, reference.place.line, text));
                }
                let role = Role { is_test: file.is_test_code(reference.place), ..role };
                let is_conditional = is_conditional || reference.is_conditional;
                for (path, origin) in reference.files.iter().cloned() {
                    pending.insert(Pending { role, is_conditional, path, origin });
                }
            }
            self.files.push(file);
        }
        Ok(())
    }
}

/// The one name of a file that can be reached in several ways.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The Rust files in the usual folders of the package in `folder`.
fn rust_files(folder: &Path) -> Vec<(Target, PathBuf)> {
    let mut files = Vec::new();
    for (name, target) in CODE_FOLDERS {
        // Editors and archivers leave hidden files, and a folder with a manifest is another package.
        let entries = WalkDir::new(folder.join(name)).into_iter().filter_entry(|entry| {
            !entry.file_name().as_encoded_bytes().starts_with(b".")
                && !entry.path().join(super::manifest::NAME).exists()
        });
        let paths = entries.flatten().map(|entry| entry.into_path());
        let is_rust = |path: &PathBuf| path.extension() == Some("rs".as_ref()) && path.is_file();
        files.extend(paths.filter(is_rust).map(|path| (target, path)));
    }
    files
}
