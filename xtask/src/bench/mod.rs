//! `cargo xtask bench`: whole-process CPU time, as a ratio to a standard tool in the same run.

mod boards;
mod bomberman;
mod espejos;
mod laberinto;
mod measure;

pub use measure::{report_peak_memory, PEAK_MEMORY_TASK};

use crate::workspace::{Binaries, Tool};
use anyhow::Result;

/// Prints Markdown tables for `tools`, or for all three if there is none.
pub fn run(tools: &[Tool]) -> Result<bool> {
    let binaries = Binaries::build()?;
    let scratch = tempfile::tempdir()?;
    for &tool in if tools.is_empty() { &Tool::ALL } else { tools } {
        println!("### {}\n", tool.name());
        let binary = binaries.path(tool);
        match tool {
            Tool::Laberinto => laberinto::run(&binary, scratch.path())?,
            Tool::Bomberman => bomberman::run(&binary, scratch.path())?,
            Tool::Espejos => espejos::run(&binary, scratch.path())?,
        }
        println!();
    }
    Ok(true)
}

/// Starts a table whose columns, but for the first, are numbers.
fn print_header(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "---:|".repeat(columns.len() - 1));
}
