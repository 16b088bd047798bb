//! The README, and every page and picture that its links lead to.

use crate::files::Files;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// The files by their paths in the workspace, so that the links between them go on working.
pub(super) fn collect(workspace: &Path) -> Result<Files> {
    let workspace = workspace.canonicalize()?;
    let mut files = Files::new();
    let mut waiting = vec![workspace.join("README.md")];
    while let Some(path) = waiting.pop() {
        let name = path.strip_prefix(&workspace)?.to_string_lossy().into_owned();
        if files.contains_key(&name) {
            continue;
        }
        let bytes = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
        if name.ends_with(".md") {
            for link in links_to_files(std::str::from_utf8(&bytes)?) {
                let target = path.with_file_name(link).canonicalize();
                waiting.push(target.with_context(|| format!("{name} has a broken link, {link}"))?);
            }
        }
        files.insert(name, bytes);
    }
    Ok(files)
}

fn links_to_files(markdown: &str) -> impl Iterator<Item = &str> {
    let targets = markdown.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    targets.filter(|target| !target.is_empty() && !target.contains("://"))
}
