//! The program being graded.

use super::report::Finding;
use crate::runner::{self, Ending, Run, Sandbox};
use anyhow::Result;
use std::cell::Cell;
use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// After this many runs in a row that time out, the program is taken to hang on everything.
const HOPELESS_TIMEOUTS: u32 = 3;

/// What Rust and Java print on the line that tells of an uncaught error.
const CRASH_LINES: [&str; 2] = ["panicked at", "Exception in thread \""];
/// Python prints this first, and the error last.
const PYTHON_CRASH: &str = "Traceback (most recent call last)";

pub(super) struct Candidate {
    command: Vec<OsString>,
    /// Where the user typed the command, and so what its relative paths mean.
    home: PathBuf,
    time_limit: Duration,
    timeouts_in_a_row: Cell<u32>,
}

impl Candidate {
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Self> {
        Ok(Self {
            command,
            home: std::env::current_dir()?,
            time_limit,
            timeouts_in_a_row: Cell::new(0),
        })
    }

    /// Runs the program in `sandbox`, which gets a link to everything else in the user's folder. So
    /// `java -jar x.jar` finds its file, and new files that the program drops vanish with the sandbox.
    pub fn run(&self, arguments: &[String], stdin: &[u8], sandbox: &Sandbox) -> Result<Run> {
        for entry in self.home.read_dir()?.flatten() {
            let link = sandbox.folder().join(entry.file_name());
            // A "repeat with" command leaves a case's own files there, and they must not leak back in.
            if !entry.file_name().as_encoded_bytes().starts_with(b"graded") {
                symlink(entry.path(), link)?;
            }
        }
        let resolve = |(index, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_program_path = index == 0 && path.components().count() > 1;
            if is_program_path || path.starts_with("..") {
                self.home.join(path).into()
            } else {
                word.clone()
            }
        };
        let words = self.command.iter().enumerate().map(resolve);
        let command: Vec<OsString> = words.chain(arguments.iter().map(OsString::from)).collect();
        let run = runner::run(&command, stdin, sandbox, self.time_limit)?;
        let timed_out = matches!(run.ending, Ending::TimedOut(_));
        self.timeouts_in_a_row.set(if timed_out { self.timeouts_in_a_row.get() + 1 } else { 0 });
        Ok(run)
    }

    pub fn seems_to_hang_always(&self) -> bool {
        self.timeouts_in_a_row.get() >= HOPELESS_TIMEOUTS
    }

    /// The command as it can be pasted into a shell.
    pub fn spelled(&self) -> String {
        let spell = |word: &OsString| {
            let word = word.to_string_lossy();
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=+,".contains(c);
            if !word.is_empty() && word.chars().all(is_plain) {
                word.into_owned()
            } else {
                format!("'{}'", word.replace('\'', r"'\''"))
            }
        };
        self.command.iter().map(spell).collect::<Vec<_>>().join(" ")
    }
}

/// The finding on a run that hung, crashed or flooded its output, given how to word the details.
pub(super) fn misbehaviour(run: &Run, details: impl FnOnce(&str) -> String) -> Option<Finding> {
    let ending = match run.ending {
        // A wrapper script passes on its program's fatal signal so.
        Ending::Status(status @ 129..=159) => Ending::Signal(status - 128),
        // An uncaught error is how many programs turn down what the original never asked of them,
        // so it weighs only as much as its rule.
        Ending::Status(_) => return Some(Finding::Differs(details(&uncaught_error(run)?))),
        ending => ending,
    };
    Some(Finding::Misbehaves(details(&ending.to_string())))
}

fn uncaught_error(run: &Run) -> Option<String> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let line = stderr.lines().find(|line| CRASH_LINES.iter().any(|sign| line.contains(sign)));
    let line = line.or(stderr.lines().next_back().filter(|_| stderr.contains(PYTHON_CRASH)))?;
    Some(format!("crashed: {}", excerpt(line.as_bytes())))
}

/// The start of a program's output, with nothing in it that a terminal would act on.
pub(super) fn excerpt(bytes: &[u8]) -> String {
    const LINES: usize = 12;
    let text = String::from_utf8_lossy(bytes);
    let tame = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let mut lines: Vec<String> =
        text.lines().take(LINES).map(|line| line.chars().take(160).map(tame).collect()).collect();
    lines.extend(text.lines().nth(LINES).map(|_| "...".into()));
    if text.trim().is_empty() {
        "(nothing)".into()
    } else {
        lines.join("\n")
    }
}

/// A shell command that prints `bytes`.
pub(super) fn printf(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        b'\n' => r"\n".into(),
        b' ' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    format!("printf '{}'", bytes.iter().map(spell).collect::<String>())
}
