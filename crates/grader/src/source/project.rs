//! Finds the packages of a project and the files of each, as cargo and the compiler do.

use super::file::{real_path, Role, SourceFile};
use super::modules::ModuleKind;
use super::note::{Note, Standard};
use crate::manifest::{Manifest, TargetKind, Workspace, CARGO_MANIFEST};
use anyhow::{ensure, Context, Result};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The folders in which a file that is not built is pointed out.
const CODE_FOLDERS: [(&str, TargetKind); 4] = [
    ("src", TargetKind::Program),
    ("tests", TargetKind::IntegrationTest),
    ("examples", TargetKind::Extra),
    ("benches", TargetKind::Extra),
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
    module_kind: ModuleKind,
}

/// The package in `folder`, the members of its workspace, and all that they depend on by a path.
pub fn read(folder: &Path, standard: Standard) -> Result<Vec<Package>> {
    let Workspace { workspace_root, packages: mut unread } = Workspace::read(folder)?;
    let folder = real_path(folder);
    // A library that another member depends on is reached through that member, which tells whether
    // only tests use it.
    let dependencies = || unread.iter().flat_map(|member| &member.dependencies);
    let is_start = |member: &&Manifest| {
        let is_dependency = dependencies().any(|it| it.path.as_deref() == Some(member.folder()));
        member.folder() == folder
            || (workspace_root == folder && (member.has_binary() || !is_dependency))
    };
    // The `bool` says that only tests use the package. Those packages come last.
    let mut pending: BTreeSet<(bool, PathBuf)> =
        unread.iter().filter(is_start).map(|member| (false, member.folder().into())).collect();
    let mut packages: Vec<Package> = Vec::new();
    while let Some((is_for_tests, folder)) = pending.pop_first() {
        let is_wanted = |manifest: &Manifest| real_path(manifest.folder()) == real_path(&folder);
        if packages.iter().any(|package| is_wanted(&package.manifest)) {
            continue;
        }
        if !unread.iter().any(is_wanted) {
            unread.extend(Workspace::read(&folder)?.packages);
        }
        let index = unread.iter().position(is_wanted);
        let manifest = unread.remove(index.with_context(|| format!("{folder:?} is no package"))?);
        for dependency in &manifest.dependencies {
            let is_for_tests = is_for_tests || dependency.is_for_tests();
            pending.extend(dependency.path.clone().map(|folder| (is_for_tests, folder)));
        }
        packages.push(Package::read(manifest, is_for_tests, standard)?);
    }
    ensure!(!packages.is_empty(), "the workspace in {} has no members", folder.display());
    Ok(packages)
}

impl Package {
    fn read(manifest: Manifest, is_for_tests: bool, standard: Standard) -> Result<Self> {
        let role = |target_kind| Role {
            is_test: is_for_tests || target_kind != TargetKind::Program,
            target_kind,
        };
        let start = |(target_kind, path), module_kind| Pending {
            role: role(target_kind),
            is_conditional: false,
            path,
            module_kind,
        };
        let roots = manifest.targets.iter().map(|it| (it.target_kind(), it.src_path.clone()));
        let roots = roots.map(|root| start(root, ModuleKind::Root)).collect();
        let mut package = Self { manifest, files: Vec::new(), remarks: Vec::new() };
        let mut seen = HashSet::new();
        package.follow(roots, &mut seen, standard)?;

        let mut unused = rust_files(package.manifest.folder());
        unused.retain(|(_, path)| !seen.contains(&real_path(path)));
        if standard == Standard::Strict {
            // The strict rules bind every file, be it built or not.
            let unused = unused.into_iter().map(|file| start(file, ModuleKind::Named));
            package.follow(unused.collect(), &mut seen, standard)?;
        } else {
            let text = "cargo does not build this file, so it is not checked";
            package.remarks.extend(unused.iter().map(|(_, path)| Note::remark(path, 1, text)));
        }
        Ok(package)
    }

    /// Reads the `pending` files, and all that they lead to.
    fn follow(
        &mut self,
        mut pending: BTreeSet<Pending>,
        seen: &mut HashSet<PathBuf>,
        standard: Standard,
    ) -> Result<()> {
        while let Some(Pending { role, is_conditional, path, module_kind }) = pending.pop_first() {
            if (is_conditional && !path.exists()) || !seen.insert(real_path(&path)) {
                continue;
            }
            let file = match SourceFile::read(&path, module_kind, role) {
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
                for (path, module_kind) in reference.files.iter().cloned() {
                    pending.insert(Pending { role, is_conditional, path, module_kind });
                }
            }
            self.files.push(file);
        }
        Ok(())
    }
}

/// The Rust files in the usual folders of the package in `folder`.
fn rust_files(folder: &Path) -> Vec<(TargetKind, PathBuf)> {
    let mut files = Vec::new();
    for (name, target_kind) in CODE_FOLDERS {
        // Editors and archivers leave hidden files, and a folder with a manifest is another package.
        let entries = WalkDir::new(folder.join(name)).into_iter().filter_entry(|entry| {
            !entry.file_name().as_encoded_bytes().starts_with(b".")
                && !entry.path().join(CARGO_MANIFEST).exists()
        });
        let paths = entries.flatten().map(|entry| entry.into_path());
        let is_rust = |path: &PathBuf| path.extension() == Some("rs".as_ref()) && path.is_file();
        files.extend(paths.filter(is_rust).map(|path| (target_kind, path)));
    }
    files
}
