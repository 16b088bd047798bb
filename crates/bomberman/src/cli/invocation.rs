//! What the arguments ask for.

use super::input::Input;
use super::job::Job;
use super::options::Options;
use crate::board::quote;
use std::ffi::{OsStr, OsString};

/// What the arguments ask for. Coordinates stay text, since a bad one is not a bad invocation: its
/// error belongs in the output file.
#[derive(Debug)]
pub(super) enum Invocation {
    Detonate(Job),
    Explain { input: Input, x: OsString, y: OsString },
    Rank(Input),
    Help,
    Version,
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let options = Options::sort(arguments);
        if options.help {
            return Ok(Self::Help);
        }
        if options.version {
            return Ok(Self::Version);
        }
        match options.unknown.first() {
            Some(word) => Err(unknown_option(word)),
            None => Self::choose_mode(options),
        }
    }

    /// The mode that `options` ask for, with its operands.
    fn choose_mode(options: Options) -> Result<Self, String> {
        let Options { explain, rank, trace, show, dialect, operands, .. } = options;
        let input = |path: OsString| Input { path: path.into(), dialect };
        match (explain, rank, trace || show) {
            (false, false, _) => {
                let [path, output_dir, x, y] = exactly(operands, "expected 4 arguments")?;
                let (input, output_dir) = (input(path), output_dir.into());
                Ok(Self::Detonate(Job { input, output_dir, x, y, trace, show }))
            }
            (true, false, false) => {
                let [path, x, y] = exactly(operands, "--explain expects 3 arguments")?;
                Ok(Self::Explain { input: input(path), x, y })
            }
            (false, true, false) => {
                let [path] = exactly(operands, "--rank expects 1 argument")?;
                Ok(Self::Rank(input(path)))
            }
            (true, ..) => Err("--explain takes no other option but --lenient".into()),
            (false, ..) => Err("--rank takes no other option but --lenient".into()),
        }
    }
}

/// The `N` operands. If there are more or fewer, a word such as `-s` is the likely cause.
fn exactly<const N: usize>(
    operands: Vec<OsString>,
    expectation: &str,
) -> Result<[OsString; N], String> {
    let is_like_option =
        |word: &&OsString| matches!(word.to_string_lossy().as_bytes(), [b'-', b'a'..=b'z', ..]);
    <[_; N]>::try_from(operands).map_err(|operands| match operands.iter().find(is_like_option) {
        Some(word) => unknown_option(word),
        None => format!("{expectation}, got {}", operands.len()),
    })
}

/// Says that `word` is no option.
fn unknown_option(word: &OsStr) -> String {
    format!("unknown option {}", quote(word.to_string_lossy().as_bytes()))
}
