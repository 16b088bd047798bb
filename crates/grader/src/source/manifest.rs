//! The rules for `Cargo.toml`: the standard library alone.

use super::note::{Note, Standard};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use toml::{Table, Value};

pub const NAME: &str = "Cargo.toml";

/// The one crate that strict code may use, since it keeps the strict rules itself.
const STRICT_CRATE: &str = "grid-core";
const STRICT_RUST: &str = "1.72";

pub fn check(folder: &Path, standard: Standard) -> Result<Vec<Note>> {
    let (text, manifest) = read(folder)?;
    let breach =
        |key: &str, fault: String| Note::breach(Path::new(NAME), line_of(&text, key), fault);

    let targets =
        manifest.get("target").and_then(Value::as_table).into_iter().flat_map(Table::values);
    let sections = targets.filter_map(Value::as_table).chain([&manifest]).flatten();
    let lists = sections.filter(|(name, _)| name.ends_with("dependencies"));
    let dependencies = lists.filter_map(|(_, list)| list.as_table()).flatten();
    let is_allowed = |name: &str, source| match standard {
        Standard::Assignment => is_own(folder, name, source),
        Standard::Strict => name == STRICT_CRATE,
    };
    let mut notes: Vec<Note> = dependencies
        .filter(|(name, source)| !is_allowed(name, source))
        .map(|(name, _)| breach(name, format!("{name} is an outside crate")))
        .collect();

    let version = manifest.get("package").and_then(|package| package.get("rust-version")?.as_str());
    if standard == Standard::Strict && version != Some(STRICT_RUST) {
        notes.push(breach("rust-version", format!("rust-version must be {STRICT_RUST}")));
    }
    Ok(notes)
}

fn read(folder: &Path) -> Result<(String, Table)> {
    let path = folder.join(NAME);
    let context = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(&path).with_context(context)?;
    let manifest = text.parse().with_context(context)?;
    Ok((text, manifest))
}

/// Whether a dependency is given by a path, here or in the workspace, and so is the author's own.
fn is_own(folder: &Path, name: &str, source: &Value) -> bool {
    let has_path_in = |workspace: &Path| {
        let (_, manifest) = read(workspace).ok()?;
        Some(manifest.get("workspace")?.get("dependencies")?.get(name)?.get("path").is_some())
    };
    let in_workspace = || folder.canonicalize().ok()?.ancestors().find_map(has_path_in);
    source.get("path").is_some()
        || (source.get("workspace").is_some() && in_workspace() == Some(true))
}

/// The line that sets `key` or opens its table, or else the first.
fn line_of(text: &str, key: &str) -> usize {
    let sets_key = |line: &str| {
        let left_side = line.split(['=', '#']).next().unwrap_or_default();
        left_side.split(['.', '[', ']', '"', ' ', '\t']).any(|part| part == key)
    };
    text.lines().position(sets_key).map_or(1, |index| index + 1)
}
