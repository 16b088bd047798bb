//! The notices that the licences of the programs' libraries ask us to hand on.

use crate::workspace;
use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// How the names of the files start in which a package states its terms, in lower case.
const TERMS: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];

/// Each text once, under the libraries of `programs` that come with it.
pub(super) fn of_libraries(programs: &[&str], packages: &[Value]) -> Result<String> {
    let mut tree = workspace::cargo("tree --locked --edges normal,no-proc-macro --prefix none");
    let tree = tree.args(programs.iter().flat_map(|name| ["--package", name])).output()?;
    ensure!(tree.status.success(), "cargo cannot list the libraries");
    let tree = String::from_utf8(tree.stdout)?;

    let mut libraries_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    // Our own packages have no source.
    for package in packages.iter().filter(|package| !package["source"].is_null()) {
        let field = |key| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !tree.lines().any(|line| line.trim_end_matches(" (*)") == name) {
            continue;
        }
        let mut texts = terms(&Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            texts.push(format!("Its package has no licence file. See {}.", field("repository")));
        }
        for text in texts {
            libraries_by_text
                .entry(text)
                .or_default()
                .push(format!("{name} ({})", field("license")));
        }
    }
    let section = |(text, names): (String, Vec<String>)| {
        format!("\n{}\n{}\n\n{text}\n", "=".repeat(80), names.join("\n"))
    };
    let sections: String = libraries_by_text.into_iter().map(section).collect();
    Ok(format!("The programs contain these libraries, and Rust's standard library.\n{sections}"))
}

fn terms(package: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(package)? {
        let (entry, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        let name = entry.to_string_lossy().to_lowercase();
        if path.is_file() && TERMS.iter().any(|start| name.starts_with(start)) {
            texts.push(fs::read_to_string(path).context(name)?.trim().to_owned());
        }
    }
    Ok(texts)
}
