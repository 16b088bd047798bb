//! The rules for `Cargo.toml`: the standard library alone, on Rust 1.72.

use super::Breach;
use anyhow::Result;
use toml::{Table, Value};

pub(super) fn check(text: &str) -> Result<Vec<Breach>> {
    let manifest: Table = text.parse()?;
    let line_of =
        |word: &str| text.lines().position(|line| line.contains(word)).map_or(1, |index| index + 1);

    let targets =
        manifest.get("target").and_then(Value::as_table).into_iter().flat_map(Table::values);
    let sections = targets.filter_map(Value::as_table).chain([&manifest]).flatten();
    let lists = sections.filter(|(name, _)| name.ends_with("dependencies"));
    let dependencies = lists.filter_map(|(_, list)| list.as_table()).flat_map(Table::keys);
    let mut breaches: Vec<Breach> = dependencies
        .filter(|name| *name != "grid-core")
        .map(|name| (line_of(name), format!("{name} is not the standard library")))
        .collect();

    let version = manifest.get("package").and_then(|package| package.get("rust-version")?.as_str());
    if version != Some("1.72") {
        breaches.push((line_of("rust-version"), "rust-version must be 1.72".into()));
    }
    Ok(breaches)
}
