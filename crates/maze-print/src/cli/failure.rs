//! Why a run ends without its file.

use std::fmt::Display;
use std::path::Path;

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
