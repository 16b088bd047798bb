//! `cargo xtask tidy`: the strict source rules of `bomberman` and `grid-core`, checked by the grader.

use crate::grade;
use anyhow::{bail, Context, Result};
use std::path::Path;

const STRICT_CRATES: [&str; 2] = ["crates/bomberman", "crates/grid-core"];

pub fn run(workspace: &Path) -> Result<bool> {
    let mut grader = grade::grader()?;
    grader.current_dir(workspace).args(["source", "--strict"]).args(STRICT_CRATES);
    match grader.status().context("cannot run the grader")?.code() {
        Some(0) => Ok(true),
        Some(1) => Ok(false),
        _ => bail!("the source could not be checked"),
    }
}
