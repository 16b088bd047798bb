//! Everything that ends in an `ERROR: ` line.

use crate::{DetonateError, ReadError};
use std::path::PathBuf;
use std::{fmt, io};

/// The cause of an error. It displays as one line: paths are quoted and escaped.
#[derive(Debug)]
pub(super) enum Failure {
    Coordinate { axis: char, quoted: String, problem: &'static str },
    Input(PathBuf, ReadError),
    Detonate(DetonateError),
    NoFileName(PathBuf),
    NoOutputDir,
    OutputDir(PathBuf, io::Error),
    Output(PathBuf, io::Error),
    Stdout(io::Error),
}

impl fmt::Display for Failure {
    /// Writes the cause.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coordinate { axis, quoted, problem } => write!(f, "{axis} {quoted} {problem}"),
            Self::Input(path, error) => write!(f, "{path:?}: {error}"),
            Self::Detonate(error) => write!(f, "{error}"),
            Self::NoFileName(path) => write!(f, "{path:?} has no file name to give the output"),
            Self::NoOutputDir => {
                write!(f, "OUTPUT_DIR is empty; write . for the current directory")
            }
            Self::OutputDir(path, error) => {
                write!(f, "cannot make the directory {path:?}: {error}")
            }
            Self::Output(path, error) => write!(f, "cannot write {path:?}: {error}"),
            Self::Stdout(error) => write!(f, "cannot write to stdout: {error}"),
        }
    }
}
