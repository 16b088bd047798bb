//! Checks the source of a Rust crate against the rules of the `bomberman` assignment.
//!
//! The code is parsed, not compiled, so a method is known only by its name. Where that, or the
//! wording of the assignment, leaves room for doubt, the result is a remark and not a breach.

mod file;
mod items;
mod modules;
mod note;
mod outline;
mod project;
mod report;
mod rules;
mod strict;
mod tokens;
mod words;

pub use note::Standard;
pub use report::report;
pub use rules::RULES;

use crate::manifest::{Dependency, Manifest, TargetKind, CARGO_MANIFEST};
use anyhow::{anyhow, Result};
use file::SourceFile;
use note::Note;
use project::Package;
use std::collections::HashSet;
use std::path::Path;

/// The parser recurses, and a long expression takes it deep.
const STACK_BYTES: usize = 256 << 20;

/// The one crate that strict code may use, since it keeps the strict rules itself.
const STRICT_CRATE: &str = "grid-core";
const STRICT_RUST: &str = "1.72";

/// The notes on the project in `folder`, in the order of its files and lines.
pub fn check(folder: &Path, standard: Standard) -> Result<Vec<Note>> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let checked = thread.spawn_scoped(scope, || check_on_this_thread(folder, standard))?.join();
        checked.map_err(|_| anyhow!("the check of {} broke down", folder.display()))?
    })
}

fn check_on_this_thread(folder: &Path, standard: Standard) -> Result<Vec<Note>> {
    let mut packages = project::read(folder, standard)?;
    let folder = folder.canonicalize()?;
    let mut notes: Vec<Note> = packages.iter_mut().flat_map(|it| it.remarks.drain(..)).collect();
    let files: Vec<&SourceFile> = packages.iter().flat_map(|package| &package.files).collect();
    let functions = files.iter().flat_map(|file| &file.outline.functions);
    let own_names: HashSet<&str> = functions.map(|function| function.name.as_str()).collect();
    for file in &files {
        notes.extend(items::check(file, standard));
        notes.extend(match standard {
            Standard::Assignment => words::check(file, &own_names),
            Standard::Strict => strict::check(file),
        });
    }
    for Package { manifest, files, .. } in &packages {
        notes.extend(check_manifest(manifest, standard));
        if standard == Standard::Strict {
            notes.extend(missing_tests(&Vec::from_iter(files), manifest.folder()));
        }
    }
    if standard == Standard::Assignment {
        notes.extend(missing_tests(&files, &folder));
    }
    for note in &mut notes {
        note.path = note.path.strip_prefix(&folder).unwrap_or(&note.path).to_owned();
    }
    notes.sort();
    notes.dedup();
    Ok(notes)
}

fn check_manifest(manifest: &Manifest, standard: Standard) -> Vec<Note> {
    let breach = |key: &str, text| Note::breach(&manifest.path, manifest.line_of(key), text);
    let is_outside = |dependency: &&Dependency| match standard {
        Standard::Assignment => dependency.path.is_none(),
        Standard::Strict => dependency.name != STRICT_CRATE,
    };
    let mut notes = Vec::new();
    for Dependency { name, .. } in manifest.dependencies.iter().filter(is_outside) {
        notes.push(breach(name, format!("{name} is an outside crate")).for_rule(rules::CRATES));
    }
    if standard == Standard::Strict && manifest.rust_version.as_deref() != Some(STRICT_RUST) {
        notes.push(breach("rust-version", format!("rust-version must be {STRICT_RUST}")));
    }
    notes
}

/// The assignment asks for unit tests and integration tests. A crate with no library cannot use its
/// own code from `tests/`, so a test also counts as the kind that its file's path or text names.
fn missing_tests(files: &[&SourceFile], folder: &Path) -> Option<Note> {
    let has_kind = |target_kind: TargetKind, word: &str| {
        files.iter().any(|file| {
            let path = file.path.strip_prefix(folder).unwrap_or(Path::new(""));
            let is_in_place = file.role.target_kind == target_kind
                || file.text.to_lowercase().contains(word)
                || path.to_string_lossy().contains(word);
            is_in_place && file.outline.functions.iter().any(|function| function.is_a_test)
        })
    };
    let missing = match (
        has_kind(TargetKind::Program, "unit"),
        has_kind(TargetKind::IntegrationTest, "integra"),
    ) {
        (true, true) => None,
        (false, false) => Some("there are no tests"),
        (false, true) => Some("there are no unit tests: nothing in src/ is a #[test]"),
        (true, false) => Some("there are no integration tests: nothing in tests/ is a #[test]"),
    };
    missing.map(|text| Note::breach(&folder.join(CARGO_MANIFEST), 1, text).for_rule(rules::TESTS))
}
