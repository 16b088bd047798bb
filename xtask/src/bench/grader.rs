//! A class graded with two jobs, against the same class with one. This is the one benchmark that
//! goes by the clock, since two jobs do the same work in less time.

use super::measure::median;
use super::table::print_header;
use crate::workspace::{self, Binaries};
use anyhow::{ensure, Result};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use walkdir::WalkDir;

const STUDENTS: usize = 8;
const ROUNDS: usize = 3;

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    for student in 0..STUDENTS {
        write_project(&scratch.join(format!("students/{student}")))?;
    }
    let programs = Binaries::build_packages(&["laberinto", "bomberman"])?;
    let [laberinto, bomberman] = ["laberinto", "bomberman"].map(|name| programs.path_of(name));

    print_header(&[&format!("{STUDENTS} students"), "one job, s", "two jobs, s", "ratio"]);
    for (label, tool, command) in [
        ("`bomberman`, built from source", "bomberman", &[][..]),
        ("`bomberman`, ready to run", "bomberman", &[OsStr::new("--"), bomberman.as_ref()]),
        ("`laberinto`, ready to run", "laberinto", &[OsStr::new("--"), laberinto.as_ref()]),
    ] {
        let seconds = |jobs: &str| -> Result<f64> {
            let mut grader = Command::new(binary);
            grader.current_dir(scratch).stdout(Stdio::null());
            grader.args(["class", tool, "students", "--out=marks", "--fresh", "--jobs", jobs]);
            let start = Instant::now();
            ensure!(grader.args(command).status()?.success(), "our own {tool} did not pass");
            Ok(start.elapsed().as_secs_f64())
        };
        // The two take turns, so that both meet the same noise.
        let pairs = (0..ROUNDS).map(|_| Ok((seconds("1")?, seconds("2")?)));
        let (one, two) = pairs.collect::<Result<(Vec<_>, Vec<_>)>>()?;
        let (one, two) = (median(one), median(two));
        println!("| {label} | {one:.1} | {two:.1} | {:.2} |", two / one);
    }
    Ok(())
}

/// Our own `bomberman`, as a student would hand it in.
fn write_project(folder: &Path) -> Result<()> {
    for (name, place, dependencies) in
        [("bomberman", "", "grid-core = { path = 'grid-core' }"), ("grid-core", "grid-core", "")]
    {
        let (from, to) = (workspace::root().join("crates").join(name), folder.join(place));
        for entry in WalkDir::new(from.join("src")) {
            let path = entry?.into_path();
            let copy = to.join(path.strip_prefix(&from)?);
            if path.is_dir() {
                fs::create_dir_all(copy)?;
            } else {
                fs::copy(path, copy)?;
            }
        }
        let package = format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'");
        fs::write(to.join("Cargo.toml"), format!("{package}\n[dependencies]\n{dependencies}"))?;
    }
    Ok(())
}
