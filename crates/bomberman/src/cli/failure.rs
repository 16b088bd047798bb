//! Everything that ends in an `ERROR: ` line.

use crate::blast::DetonateError;
use crate::board::{CellFault, Fault, ReadError};
use crate::rank::SMALL_SIDE;
use std::path::PathBuf;
use std::{fmt, io};

/// The cause of an error. It displays as one line: paths are quoted and escaped.
#[derive(Debug)]
pub(super) enum Failure {
    Coordinate {
        axis: char,
        quoted: String,
        problem: &'static str,
    },
    Input {
        name: String,
        error: ReadError,
    },
    Detonate(DetonateError),
    NoFileName(PathBuf),
    NoOutputDir,
    OutputDir(PathBuf, io::Error),
    Output(PathBuf, io::Error),
    /// With the directory in which the temporary file could not be made.
    TemporaryFile(PathBuf, io::Error),
    Keep(PathBuf, io::Error),
    Stdout(io::Error),
}

impl fmt::Display for Failure {
    /// Writes the cause.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coordinate { axis, quoted, problem } => write!(f, "{axis} {quoted} {problem}"),
            Self::Input { name, error } => write!(f, "{name}: {error}{}", hint(error)),
            Self::Detonate(error) => write!(f, "{error}"),
            Self::NoFileName(path) => write!(f, "{path:?} has no file name to give the output"),
            Self::NoOutputDir => {
                write!(f, "OUTPUT_DIR is empty; write . for the current directory")
            }
            Self::OutputDir(path, error) => {
                write!(f, "cannot make the directory {path:?}: {error}")
            }
            Self::Output(path, error) => write!(f, "cannot write {path:?}: {error}"),
            Self::TemporaryFile(directory, error) => {
                write!(f, "cannot make a file in the directory {directory:?}, ")?;
                write!(f, "where the output is first written under another name: {error}")
            }
            Self::Keep(path, error) => write!(f, "cannot keep a copy of {path:?}: {error}"),
            Self::Stdout(error) => write!(f, "cannot write to stdout: {error}"),
        }
    }
}

/// What the options have to do with an error. The library's own words name no option.
fn hint(ReadError(fault): &ReadError) -> &'static str {
    match fault {
        Fault::BadCell { fault: CellFault::LenientLives, .. } => " (--lenient allows up to F9)",
        Fault::NotSquare(_) => " (--lenient allows any rectangle)",
        Fault::SingleCell => " (--lenient allows 1x1)",
        Fault::RowTooLong { limit: SMALL_SIDE, .. }
        | Fault::TooManyRows { limit: SMALL_SIDE, .. } => " for --explain, --rank and --picture",
        _ => "",
    }
}
