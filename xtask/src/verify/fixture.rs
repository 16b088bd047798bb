//! The project's own cases. `expected/` holds all that a run leaves, byte for byte.

use super::case::Case;
use super::difference;
use crate::files::{self, Files};
use anyhow::{ensure, Context, Result};
use limited_run::Ending;
use std::fs;
use std::path::Path;

const EXPECTED: &str = "expected/";

/// How the names of the fixtures start that pin a seed or a file that users may have stored.
const PINNED: [&str; 5] = ["seed-", "deal-", "stored-", "example-", "rule-"];

pub(super) fn check(case: &Case) -> Result<()> {
    let expected = expected(case);
    ensure!(!expected.is_empty(), "the case has no {EXPECTED} folder; --bless writes it");
    difference::compare(&expected, &observe(case)?)
}

/// Rewrites the expected files of the case in `folder`, if they differ from what the tool does.
/// Those of a pinned case are written once, and never changed.
pub(super) fn bless(case: &Case, folder: &Path) -> Result<()> {
    let (expected, actual) = (expected(case), observe(case)?);
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if !expected.is_empty() && PINNED.iter().any(|start| name.starts_with(start)) {
        return difference::compare(&expected, &actual).context(
            "--bless refuses to change a case that pins a seed or a stored file: mend the tool",
        );
    }
    if actual != expected {
        let folder = folder.join(EXPECTED);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        actual.iter().try_for_each(|(name, bytes)| files::write(&folder, name, bytes))?;
        println!("blessed {}", folder.display());
    }
    Ok(())
}

fn expected(case: &Case) -> Files {
    let files = case.files.iter();
    files
        .filter_map(|(name, bytes)| Some((name.strip_prefix(EXPECTED)?.into(), bytes.clone())))
        .collect()
}

/// Runs the case. A stream that stays empty gets no file.
fn observe(case: &Case) -> Result<Files> {
    let arguments = case.text("args")?;
    let mut seen = if case.files.contains_key("keys") {
        case.play(arguments)?
    } else {
        let (run, mut seen) = case.run(arguments, case.file("stdin").unwrap_or_default())?;
        ensure!(matches!(run.ending, Ending::Status(_)), "the tool {}", run.ending);
        seen.insert("status".into(), format!("{}\n", run.ending).into());
        seen.insert(stdout_name(&run.stdout).into(), run.stdout);
        seen.insert("stderr".into(), run.stderr);
        seen
    };
    seen.retain(|name, bytes| !(bytes.is_empty() && name.starts_with("std")));
    Ok(seen)
}

/// Pictures and mazes get their file ending, so that the manual can show them and users open them.
fn stdout_name(stdout: &[u8]) -> &'static str {
    match stdout {
        [b'<', b'?', ..] => "stdout.svg",
        [b'M', b'A', b'Z', b'E', ..] => "stdout.mze",
        _ => "stdout",
    }
}
