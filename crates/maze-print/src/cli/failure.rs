//! Why a run ends without its file.

use clap::{parser::ValueSource::CommandLine, ArgMatches};
use std::fmt::Display;
use std::path::Path;

pub struct Failure {
    pub status: u8,
    pub message: String,
    /// The options that may be at fault, the likeliest first. A book file blames the line of one.
    pub keys: Vec<&'static str>,
}

impl Failure {
    /// The options with these `keys` ask for something that cannot be done.
    pub fn option(keys: &[&'static str], message: impl Into<String>) -> Self {
        Self { status: 2, message: message.into(), keys: keys.into() }
    }

    /// A file or a stream, which the `message` describes, cannot be used.
    pub fn unnamed_file(message: impl Into<String>) -> Self {
        Self { status: 1, message: message.into(), keys: Vec::new() }
    }

    /// The file at `path` cannot be read, used or written.
    pub fn file(path: &Path, cause: impl Display) -> Self {
        // A cause may quote the file, and what a file holds must not steer the terminal.
        let cause = cause.to_string().replace(char::is_control, " ");
        Self::unnamed_file(format!("{path:?}: {cause}"))
    }

    /// The same, for one `line` of a text file.
    pub fn line(path: &Path, line: usize, cause: impl Display) -> Self {
        let cause = cause.to_string().replace(char::is_control, " ");
        Self::unnamed_file(format!("{path:?}, line {line}: {cause}"))
    }
}

/// Fails with `reason` if any of `options`, each a key and whether it was given, was given.
pub fn refuse(options: &[(&'static str, bool)], reason: &str) -> Result<(), Failure> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |&(key, _)| Err(Failure::option(&[key], format!("--{key} {reason}"))))
}

/// The same, for those of the `keys` that are on the `command_line`. Spaces separate the keys.
pub fn refuse_given(
    command_line: &ArgMatches,
    keys: &'static str,
    reason: &str,
) -> Result<(), Failure> {
    let is_given =
        |key: &str| command_line.value_source(&key.replace('-', "_")) == Some(CommandLine);
    refuse(&Vec::from_iter(keys.split_whitespace().map(|key| (key, is_given(key)))), reason)
}
