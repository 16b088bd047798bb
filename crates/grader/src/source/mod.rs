//! Checks the source of a Rust crate against the rules of the `bomberman` assignment.
//!
//! The code is parsed, not compiled, so a method is known only by its name. Where that, or the
//! wording of the assignment, leaves room for doubt, the result is a remark and not a breach.

mod file;
mod items;
mod manifest;
mod note;
mod outline;
mod strict;
mod words;

pub use note::{Note, Standard};

use anyhow::{anyhow, Result};
use file::SourceFile;
use std::path::Path;

/// The parser recurses, and a long expression takes it deep.
const STACK_BYTES: usize = 256 << 20;

/// The notes on the crate in `folder`, in the order of its files and lines.
pub fn check(folder: &Path, standard: Standard) -> Result<Vec<Note>> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let checked = thread.spawn_scoped(scope, || check_on_this_thread(folder, standard))?.join();
        checked.map_err(|_| anyhow!("the check of {} broke down", folder.display()))?
    })
}

fn check_on_this_thread(folder: &Path, standard: Standard) -> Result<Vec<Note>> {
    let mut notes = manifest::check(folder, standard)?;
    let files = file::read_all(folder)?;
    let functions = files.iter().flat_map(|file| &file.outline.functions);
    let own_names: Vec<&str> = functions.map(|function| function.name.as_str()).collect();
    for file in &files {
        notes.extend(items::check(file, standard));
        notes.extend(match standard {
            Standard::Assignment => words::check(file, &own_names),
            Standard::Strict => strict::check(file),
        });
    }
    notes.extend(missing_tests(&files));
    notes.sort();
    notes.dedup();
    Ok(notes)
}

/// The assignment asks for unit tests and integration tests. A crate with no library cannot use its
/// own code from `tests/`, so a test also counts as the kind that its names say it is.
fn missing_tests(files: &[SourceFile]) -> impl Iterator<Item = Note> + '_ {
    let has_kind = |folder: &str, word: &str| {
        files.iter().any(|file| {
            let mut tests = file.outline.functions.iter().filter(|function| function.is_a_test);
            let is_in_place = file.path.starts_with(folder)
                || file.text.to_lowercase().contains(word)
                || file.path.to_string_lossy().contains(word);
            is_in_place && tests.next().is_some()
        })
    };
    let missing = match (has_kind("src", "unit"), has_kind("tests", "integra")) {
        (true, true) => None,
        (false, false) => Some("there are no tests"),
        (false, true) => Some("there are no unit tests: nothing in src/ is a #[test]"),
        (true, false) => Some("there are no integration tests: nothing in tests/ is a #[test]"),
    };
    missing.map(|text| Note::breach(Path::new(manifest::NAME), 1, text)).into_iter()
}
