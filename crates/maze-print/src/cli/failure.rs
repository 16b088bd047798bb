//! Why a run ends without its file.

use crate::typeface::{character_name, Line};
use std::fmt::Display;
use std::path::Path;

/// How many missing characters a message names.
const MOST_NAMED: usize = 5;

pub struct Failure {
    pub status: u8,
    pub message: String,
}

impl Failure {
    /// The options ask for something that cannot be done.
    pub fn option(message: impl Into<String>) -> Self {
        Self { status: 2, message: message.into() }
    }

    /// A file or a stream, which the `message` describes, cannot be used.
    pub fn unnamed_file(message: impl Into<String>) -> Self {
        Self { status: 1, message: message.into() }
    }

    /// The file at `path` cannot be read, used or written.
    pub fn file(path: &Path, cause: impl Display) -> Self {
        // A cause may quote the file, and what a file holds must not steer the terminal.
        let cause = cause.to_string().replace(char::is_control, " ");
        Self::unnamed_file(format!("{path:?}: {cause}"))
    }
}

/// Fails with `reason` if any of `options`, each a name and whether it was given, was given.
pub fn refuse(options: &[(&str, bool)], reason: &str) -> Result<(), Failure> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |(name, _)| Err(Failure::option(format!("{name} {reason}"))))
}

/// The names of the characters of `line` that no font has, or else such an emoji, if there are any.
pub fn missing_characters(line: &Line) -> Option<String> {
    let missing = line.missing_characters();
    if missing.is_empty() {
        return line.emoji_in_parts().map(|emoji| format!("'{emoji}'"));
    }
    let names: Vec<String> = missing.iter().copied().take(MOST_NAMED).map(character_name).collect();
    let more = if missing.len() > MOST_NAMED { " and more" } else { "" };
    Some(names.join(", ") + more)
}
