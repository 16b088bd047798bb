//! `cargo xtask verify`: the release binaries against golden files.

mod case;
mod difference;
mod fixture;
mod outside_case;
mod terminal;

use crate::workspace::{Binaries, Tool};
use anyhow::{bail, ensure, Context, Result};
use case::Case;
use std::path::{Path, PathBuf};

/// A folder for each tool, and in it a folder for each case.
pub enum Source {
    /// The project's own cases, which pin every byte. With `bless`, they are rewritten to match.
    Fixtures { folder: PathBuf, bless: bool },
    /// Cases from elsewhere, which give the answer but not the wording.
    Cases(PathBuf),
}

pub fn run(source: &Source) -> Result<bool> {
    let binaries = Binaries::build()?;
    let (Source::Fixtures { folder: root, .. } | Source::Cases(root)) = source;
    let (mut passed, mut failed) = (0, 0);
    for (tool, folder) in find_cases(root)? {
        let outcome = Case::load(tool, &folder, &binaries).and_then(|case| match source {
            Source::Fixtures { bless: false, .. } => fixture::check(&case),
            Source::Fixtures { bless: true, .. } => fixture::bless(&case, &folder),
            Source::Cases(_) => outside_case::check(&case),
        });
        ensure!(!limited_run::was_interrupted(), "interrupted");
        match outcome {
            Ok(()) => passed += 1,
            Err(failure) => {
                println!("FAILED {}\n{failure:#}\n", folder.display());
                failed += 1;
            }
        }
    }
    if passed + failed == 0 {
        println!("no cases in {}: expected folders such as bomberman/NAME/", root.display());
    }
    println!("{passed} passed, {failed} failed");
    Ok(passed > 0 && failed == 0)
}

/// Every case's tool and folder, in order. A tool's folder may be absent.
fn find_cases(root: &Path) -> Result<Vec<(Tool, PathBuf)>> {
    let mut cases = Vec::new();
    for tool in Tool::ALL {
        let folder = root.join(tool.name());
        let entries = match folder.read_dir() {
            Ok(entries) => entries,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => continue,
            Err(error) => bail!("cannot read {}: {error}", folder.display()),
        };
        let paths = entries.map(|entry| Ok(entry.context("cannot list the cases")?.path()));
        let mut paths = paths.collect::<Result<Vec<_>>>()?;
        paths.sort();
        cases.extend(paths.into_iter().filter(|path| path.is_dir()).map(|path| (tool, path)));
    }
    Ok(cases)
}
