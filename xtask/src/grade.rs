//! `cargo xtask grade`: hands over to the `grader` program.

use crate::workspace::{self, Tool};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// Becomes the grader, so that its signals and its exit status are this task's. It returns only if
/// it cannot. `command` is the program to grade, and the arguments that precede the tool's own.
pub fn run(tool: Tool, options: &[OsString], command: &[OsString]) -> Result<bool> {
    ensure!(tool != Tool::Espejos, "only laberinto and bomberman can be graded");
    let error = grader()?.arg(tool.name()).args(options).arg("--").args(command).exec();
    Err(error).context("cannot run the grader")
}

/// Builds the grader, and gives a command that runs it. Linking it into xtask would make every task
/// wait for its libraries. The profile and the features are those of the workspace's tests, so one
/// build serves both.
pub(crate) fn grader() -> Result<Command> {
    let build = "build --locked --workspace --bin grader --message-format json-render-diagnostics";
    let output =
        workspace::cargo(build).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the grader does not build");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let program = |message: serde_json::Value| message["executable"].as_str().map(Command::new);
    messages.flatten().find_map(program).context("cargo built no grader")
}
