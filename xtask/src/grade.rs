//! `cargo xtask grade`: hands over to the `grader` program.

use crate::workspace;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Becomes the grader, so that its signals and its exit status are this task's. It returns only if
/// it cannot.
pub fn run(arguments: impl Iterator<Item = OsString>) -> Result<bool> {
    Err(grader()?.args(arguments).exec()).context("cannot run the grader")
}

/// Builds the grader, and gives a command that runs it. Linking it into xtask would make every task
/// wait for its libraries.
pub(crate) fn grader() -> Result<Command> {
    let build = workspace::cargo("build --locked --workspace --bin grader");
    workspace::built_program(build, "the grader does not build").map(Command::new)
}
