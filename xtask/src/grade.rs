//! `cargo xtask grade`: hands over to the `grader` program.

use crate::workspace::{self, Tool};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Becomes the grader, so that its signals and its exit status are this task's. It returns only if
/// it cannot. `command` is the program to grade, and the arguments that precede the tool's own.
pub fn run(tool: Tool, options: &[OsString], command: &[OsString]) -> Result<bool> {
    ensure!(tool != Tool::Espejos, "only laberinto and bomberman can be graded");
    let error = grader()?.arg(tool.name()).args(options).arg("--").args(command).exec();
    Err(error).context("cannot run the grader")
}

/// Builds the grader, and gives a command that runs it. Linking it into xtask would make every task
/// wait for its libraries. Asking for one small test too makes cargo choose the libraries' features
/// as it does for the workspace's tests, so one build serves both.
pub(crate) fn grader() -> Result<Command> {
    let build = workspace::cargo("build --locked --workspace --bin grader --test geometry");
    workspace::built_program(build, "the grader does not build").map(Command::new)
}
