//! `cargo xtask tidy`: the source rules of `bomberman` and `grid-core`.
//!
//! Rules that need types, such as indexing, are clippy's. Tidy checks that every
//! crate root turns those lints on, and checks the rest itself.

mod items;
mod manifest;
mod words;

use crate::files;
use anyhow::{Context, Result};
use std::path::Path;

const STRICT_CRATES: [&str; 2] = ["crates/bomberman", "crates/grid-core"];

/// What each crate root must `forbid`.
pub const LINTS: [&str; 6] = [
    "unsafe_code",
    "clippy::indexing_slicing",
    "clippy::string_slice",
    "clippy::unwrap_used",
    "clippy::expect_used",
    "clippy::exit",
];

/// A broken rule, and its line.
type Breach = (usize, String);

pub fn run(workspace: &Path) -> Result<bool> {
    let (mut checked, mut broken) = (0, 0);
    for folder in STRICT_CRATES {
        for (name, bytes) in files::read_all(&workspace.join(folder))? {
            if name.ends_with(".rs") || name == "Cargo.toml" {
                let breaches = check(&name, &String::from_utf8(bytes)?);
                for (line, rule) in
                    breaches.with_context(|| format!("cannot parse {folder}/{name}"))?
                {
                    println!("{folder}/{name}:{line}: {rule}");
                    broken += 1;
                }
                checked += 1;
            }
        }
    }
    println!("tidy: {checked} files checked, {broken} breaches");
    Ok(broken == 0)
}

/// The breaches in a file of a strict crate, given its path from the crate's folder.
pub fn check(name: &str, text: &str) -> Result<Vec<Breach>> {
    if name == "Cargo.toml" {
        return manifest::check(text);
    }
    let file = syn::parse_file(text)?;
    let (mut breaches, test_lines) = items::check(&file);
    let is_test =
        |line| name.starts_with("tests/") || test_lines.iter().any(|lines| lines.contains(&line));
    let tokens = text.parse().map_err(|error| anyhow::anyhow!("{error}"))?;
    breaches.extend(words::check(tokens, &is_test));
    if is_crate_root(name) {
        breaches.extend(missing_lints(&file));
    }
    breaches.sort();
    Ok(breaches)
}

fn is_crate_root(name: &str) -> bool {
    matches!(
        name.split('/').collect::<Vec<_>>()[..],
        [_] | [.., "main.rs" | "lib.rs"]
            | ["tests" | "examples" | "benches", _]
            | ["src", "bin", _]
    )
}

fn missing_lints(file: &syn::File) -> Vec<Breach> {
    let lists = file.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let forbidding = lists.filter(|list| list.path.is_ident("forbid"));
    let forbidden: Vec<String> =
        forbidding.map(|list| list.tokens.to_string().replace(' ', "")).collect();
    let is_missing =
        |lint: &&str| !forbidden.iter().any(|list| list.split(',').any(|name| name == *lint));
    LINTS
        .into_iter()
        .filter(is_missing)
        .map(|lint| (1, format!("a crate root must forbid {lint}")))
        .collect()
}
