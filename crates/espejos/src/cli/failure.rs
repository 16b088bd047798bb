//! Why a run ends with a message.

use std::fmt::Display;
use std::io;
use std::path::Path;

pub(super) enum Failure {
    /// The options do not make sense.
    Usage(String),
    /// A board, a saved game or the terminal cannot be used.
    Refused(String),
    Io(io::Error),
}

impl Failure {
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Refused(format!("{path:?}: {cause}"))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
