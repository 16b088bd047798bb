//! Why a run ends with a message.

use std::fmt::{self, Display};
use std::io;

pub(super) enum Failure {
    /// The options do not make sense.
    Usage(String),
    /// A board, a saved game or the terminal cannot be used.
    Refused(String),
    Io(io::Error),
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(mistake) => write!(f, "{mistake}\nSee espejos --help for the options."),
            Self::Refused(cause) => f.write_str(cause),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}
