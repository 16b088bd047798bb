//! `cargo xtask bench`: whole-process CPU time, as a ratio to a standard tool in the same run.

mod bomberman;
mod espejos;
mod grader;
mod laberinto;
mod maze_print;
mod measure;
mod table;

pub use measure::{report_peak_memory, PEAK_MEMORY_TASK};

use crate::workspace::Binaries;
use anyhow::{bail, Result};
use std::ffi::OsString;
use std::path::Path;

/// Measures a binary, with a folder for its files.
type Benchmark = fn(&Path, &Path) -> Result<()>;

const BENCHMARKS: [(&str, Benchmark); 5] = [
    ("laberinto", laberinto::run),
    ("bomberman", bomberman::run),
    ("espejos", espejos::run),
    ("maze-print", maze_print::run),
    ("grader", grader::run),
];

/// Prints Markdown tables for the `programs` named, or for all if there is none.
pub fn run(programs: &[OsString]) -> Result<bool> {
    let names = BENCHMARKS.map(|(name, _)| name);
    if let Some(unknown) = programs.iter().find(|program| !names.iter().any(|name| program == name))
    {
        bail!("unknown program {unknown:?}: there are benchmarks for {}", names.join(", "));
    }
    let scratch = tempfile::tempdir()?;
    for (name, benchmark) in BENCHMARKS {
        if programs.is_empty() || programs.contains(&name.into()) {
            let binary = Binaries::build_packages(&[name])?.path_of(name);
            println!("### {name}");
            benchmark(&binary, scratch.path())?;
            println!();
        }
    }
    Ok(true)
}
