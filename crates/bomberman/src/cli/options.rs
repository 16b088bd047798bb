//! The options, apart from the other arguments.

use crate::board::Dialect;
use std::ffi::OsString;

/// The arguments, sorted but not yet checked against each other.
#[derive(Debug, Default)]
pub(super) struct Options {
    pub help: bool,
    pub version: bool,
    pub explain: bool,
    pub rank: bool,
    pub trace: bool,
    pub show: bool,
    pub dialect: Dialect,
    /// The words that start with `--` but are no option.
    pub unknown: Vec<OsString>,
    /// The paths and the coordinates.
    pub operands: Vec<OsString>,
}

impl Options {
    /// Sorts `arguments`. An option starts with `--`, so `-1` is a coordinate. After `--` alone,
    /// nothing is an option, and after `--help` or `--version` nothing counts.
    pub fn sort(arguments: impl IntoIterator<Item = OsString>) -> Self {
        let (mut options, mut arguments) = (Self::default(), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            match argument.to_string_lossy().as_ref() {
                "--help" => return Self { help: true, ..options },
                "--version" => return Self { version: true, ..options },
                "--explain" => options.explain = true,
                "--rank" => options.rank = true,
                "--trace" => options.trace = true,
                "--show" => options.show = true,
                "--lenient" => options.dialect = Dialect::Lenient,
                "--" => options.operands.extend(arguments.by_ref()),
                word if word.starts_with("--") => options.unknown.push(argument),
                _ => options.operands.push(argument),
            }
        }
        options
    }
}
