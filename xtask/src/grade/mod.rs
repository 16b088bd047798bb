//! `cargo xtask grade`: judges another program against the original contract of a tool.

mod bomberman;
mod candidate;
mod laberinto;
mod report;

use crate::workspace::Tool;
use anyhow::{bail, Result};
use candidate::Candidate;
use report::Report;
use std::ffi::OsString;
use std::time::Duration;

/// Prints a line for each rule. `command` is the program and the arguments that precede the tool's own.
pub fn run(tool: Tool, command: Vec<OsString>, time_limit: Duration) -> Result<bool> {
    let candidate = Candidate::new(command, time_limit)?;
    let mut report = Report::new(&candidate);
    match tool {
        Tool::Bomberman => bomberman::grade(&candidate, &mut report)?,
        Tool::Laberinto => laberinto::grade(&candidate, &mut report)?,
        Tool::Espejos => bail!("only laberinto and bomberman can be graded"),
    }
    report.finish()
}
