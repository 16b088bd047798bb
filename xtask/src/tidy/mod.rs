//! `cargo xtask tidy`: the rules about the source that the compiler does not check.

mod dependencies;

pub use dependencies::forbidden_dependencies;

use crate::{grade, workspace};
use anyhow::{bail, Context, Result};
use std::path::Path;

const STRICT_CRATES: [&str; 2] = ["crates/bomberman", "crates/grid-core"];

pub fn run() -> Result<bool> {
    let breaches = forbidden_dependencies(&workspace::packages("--no-deps")?);
    for breach in &breaches {
        println!("{breach}");
    }
    Ok(keeps_strict_rules(workspace::root())? && breaches.is_empty())
}

/// Has the grader check the source rules of `bomberman` and `grid-core`.
pub fn keeps_strict_rules(workspace: &Path) -> Result<bool> {
    let mut grader = grade::grader()?;
    grader.current_dir(workspace).args(["source", "--strict"]).args(STRICT_CRATES);
    match grader.status().context("cannot run the grader")?.code() {
        Some(0) => Ok(true),
        Some(1) => Ok(false),
        _ => bail!("the source could not be checked"),
    }
}
