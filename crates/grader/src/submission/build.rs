//! Runs one step of a build, and says in a line why it failed.

use super::Submission;
use crate::quote::{block, excerpt, printable};
use anyhow::{bail, Result};
use limited_run::{Ending, Sandbox};
use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(600);
/// How many lines are kept of each stream of a failed build.
const KEPT_LINES: usize = 40;

/// The compiler pointed at a place in the source, so the same files would fail again. Any other
/// failure may be the machine's: a missing tool, no network, or too little time.
#[derive(Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Runs `command` in the folder of `submission`, and gives its standard output. In all that it
/// prints, the paths into that folder are made relative: the copy has another path each time.
pub(super) fn run(submission: &Submission, command: &[OsString]) -> Result<String> {
    let sandbox = Sandbox::working_in(submission.folder())?;
    let run = limited_run::run(
        command,
        b"",
        &sandbox.with_environment(submission.variables()),
        TIME_LIMIT,
    )?;
    let copy = submission.folder().to_string_lossy();
    let temporary = submission.temporary.path().to_string_lossy();
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        text.replace(&format!("{copy}/"), "").replace(&*copy, ".").replace(&*temporary, "...")
    });
    let how = match run.ending {
        Ending::Status(0) => return Ok(stdout),
        Ending::Status(status) => format!("exit status {status}"),
        other => bail!("the build failed: {other}{}", quoted("stderr", &lines(&stderr))),
    };
    let (stdout, stderr) = (lines(&stdout), lines(&stderr));
    let printed = quoted("stdout", &stdout) + &quoted("stderr", &stderr);
    let Some(error) = first_error(&stderr).or_else(|| first_error(&stdout)) else {
        let last = stderr.last().map(|line| format!(": {}", excerpt(line.as_bytes())));
        bail!("the build failed: {how}{}{printed}", last.unwrap_or_default());
    };
    let text = format!("the build failed: {}{printed}", excerpt(error.as_bytes()));
    if names_a_place(&error) {
        bail!(CompileError(text));
    }
    bail!(text)
}

/// The lines that are for people. Cargo's list of what it built is in JSON.
fn lines(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with("{\"reason\":"))
        .collect()
}

/// The `lines` from the first error on, or else the last ones.
fn quoted(name: &str, lines: &[&str]) -> String {
    let start = lines.iter().position(|line| is_error(line));
    let start = start.unwrap_or(lines.len().saturating_sub(KEPT_LINES));
    let kept: Vec<String> =
        lines[start..].iter().take(KEPT_LINES).map(|it| printable(it)).collect();
    if kept.is_empty() {
        String::new()
    } else {
        block(name, &kept.join("\n"))
    }
}

/// The first error, with its place.
fn first_error(lines: &[&str]) -> Option<String> {
    let index = lines.iter().position(|line| is_error(line))?;
    let next = lines.get(index + 1).map_or("", |line| line.trim());
    // Rust gives the place on the next line, and cargo the cause on the one after "Caused by:".
    Some(match (next.strip_prefix("--> "), lines.get(index + 2)) {
        (Some(place), _) => format!("{place}: {}", lines[index]),
        (None, Some(cause)) if next == "Caused by:" => {
            format!("{}: {}", lines[index], cause.trim())
        }
        _ => lines[index].into(),
    })
}

/// Whether `line` starts an error of rustc, cargo, javac, Maven or a C compiler. The lines of source
/// that a warning quotes are indented or numbered.
fn is_error(line: &str) -> bool {
    let is_maven_heading = line.contains("COMPILATION ERROR");
    let follows_a_place = line.split_once(": error").is_some_and(|(place, _)| {
        place.ends_with(|c: char| c.is_ascii_digit()) && !place.contains('|')
    });
    follows_a_place
        || (["error:", "error[", "[ERROR]"].iter().any(|start| line.starts_with(start))
            && !is_maven_heading)
}

fn names_a_place(error: &str) -> bool {
    [".rs:", ".java:"].iter().any(|ending| error.contains(ending))
}
