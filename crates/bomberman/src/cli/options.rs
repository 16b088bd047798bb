//! The options, apart from the other arguments.

use crate::board::quote;
use std::ffi::{OsStr, OsString};

/// The options that take no value.
const FLAGS: [&str; 8] =
    ["--explain", "--rank", "--picture", "--question", "--deal", "--trace", "--show", "--lenient"];

/// The arguments, sorted but not yet checked against each other.
#[derive(Debug, Default)]
pub(super) struct Options {
    /// The names of the options that were given.
    pub names: Vec<&'static str>,
    /// The word after `--seed`.
    pub seed: Option<OsString>,
    /// The words that start with `--` but are no option.
    pub unknown: Vec<OsString>,
    /// The paths, the coordinates and the side of a deal.
    pub operands: Vec<OsString>,
}

impl Options {
    /// Sorts `arguments`. Every option but `-h` starts with `--`, so `-1` is a coordinate. After
    /// `--` alone, nothing is an option, and with `--help` or `--version` nothing else counts.
    pub fn sort(arguments: impl IntoIterator<Item = OsString>) -> Self {
        let (mut options, mut arguments) = (Self::default(), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            match argument.to_string_lossy().as_ref() {
                "--help" | "-h" => return Self { names: vec!["--help"], ..Self::default() },
                "--version" => return Self { names: vec!["--version"], ..Self::default() },
                "--seed" => {
                    options.names.push("--seed");
                    options.seed = Some(arguments.next().unwrap_or_default());
                }
                "--" => options.operands.extend(arguments.by_ref()),
                word => match FLAGS.into_iter().find(|&flag| flag == word) {
                    Some(flag) => options.names.push(flag),
                    None if word.starts_with("--") => options.unknown.push(argument),
                    None => options.operands.push(argument),
                },
            }
        }
        options
    }

    /// Whether the option `name` was given.
    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    /// The `N` operands. If there are more or fewer, a word such as `-s` is the likely cause.
    pub fn exactly<const N: usize>(&self, expectation: &str) -> Result<[OsString; N], String> {
        let is_like_option =
            |word: &&OsString| matches!(word.to_string_lossy().as_bytes(), [b'-', b'a'..=b'z', ..]);
        self.operands.clone().try_into().map_err(|_| {
            match self.operands.iter().find(is_like_option) {
                Some(word) => unknown_option(word),
                None => format!("{expectation}, got {}", self.operands.len()),
            }
        })
    }
}

/// Says that `word` is no option.
pub(super) fn unknown_option(word: &OsStr) -> String {
    format!("unknown option {}", quote(word.to_string_lossy().as_bytes()))
}
