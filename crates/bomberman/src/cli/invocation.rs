//! What the arguments ask for.

use super::input::Input;
use super::job::Job;
use super::options::{unknown_option, Options};
use super::STREAM;
use crate::board::{quote, Dialect};
use crate::deal::SIDES;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The options that choose another job than the assignment's, each with those that may join it.
const MODES: [(&str, &[&str]); 4] = [
    ("--explain", &["--lenient"]),
    ("--rank", &["--lenient"]),
    ("--picture", &["--question", "--lenient"]),
    ("--deal", &["--seed"]),
];

/// What the arguments ask for. Coordinates stay text, since a bad one is not a bad invocation: its
/// error belongs in the output file.
#[derive(Debug)]
pub(super) enum Invocation {
    Detonate(Job),
    Explain { input: Input, x: OsString, y: OsString },
    Rank(Input),
    Picture { input: Input, first: Option<[OsString; 2]> },
    Question { input: Input, x: OsString, y: OsString },
    Deal { side: u16, seed: Option<u64> },
    Help,
    Version,
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let options = Options::sort(arguments);
        check_names(&options)?;
        if options.has("--help") {
            Ok(Self::Help)
        } else if options.has("--version") {
            Ok(Self::Version)
        } else if options.has("--explain") {
            let [path, x, y] = options.exactly("--explain expects 3 arguments")?;
            Ok(Self::Explain { input: input(path, &options), x, y })
        } else if options.has("--rank") {
            let [path] = options.exactly("--rank expects 1 argument")?;
            Ok(Self::Rank(input(path, &options)))
        } else if options.has("--question") {
            let [path, x, y] = options.exactly("--picture --question expects 3 arguments")?;
            Ok(Self::Question { input: input(path, &options), x, y })
        } else if options.has("--picture") {
            Self::picture(&options)
        } else if options.has("--deal") {
            Self::deal(&options)
        } else {
            Self::detonate(&options)
        }
    }

    /// The assignment's job.
    fn detonate(options: &Options) -> Result<Self, String> {
        let [path, output_dir, x, y] = options.exactly("expected 4 arguments")?;
        let output_dir = (output_dir != STREAM).then(|| output_dir.into());
        if path == STREAM && output_dir.is_some() {
            return Err(
                "stdin has no file name to give the output: write - as OUTPUT_DIR too".into()
            );
        }
        let (trace, show) = (options.has("--trace"), options.has("--show"));
        Ok(Self::Detonate(Job { input: input(path, options), output_dir, x, y, trace, show }))
    }

    /// `--picture`, with or without a first bomb.
    fn picture(options: &Options) -> Result<Self, String> {
        if let [path] = options.operands.as_slice() {
            return Ok(Self::Picture { input: input(path.clone(), options), first: None });
        }
        let [path, x, y] = options.exactly("--picture expects 1 or 3 arguments")?;
        Ok(Self::Picture { input: input(path, options), first: Some([x, y]) })
    }

    /// `--deal`, with or without a seed.
    fn deal(options: &Options) -> Result<Self, String> {
        let seed = options.seed.as_ref().map(|seed| number("the seed", seed, 0..=u64::MAX));
        let seed = seed.transpose()?;
        let [side] = options.exactly("--deal expects 1 argument")?;
        Ok(Self::Deal { side: number("the side", &side, SIDES)?, seed })
    }
}

/// Refuses an unknown option, and options that do not go together.
fn check_names(options: &Options) -> Result<(), String> {
    if let Some(word) = options.unknown.first() {
        return Err(unknown_option(word));
    }
    match MODES.into_iter().find(|(mode, _)| options.has(mode)) {
        Some((mode, others)) if options.names.iter().any(|n| *n != mode && !others.contains(n)) => {
            Err(format!("{mode} takes no other option but {}", others.join(" and ")))
        }
        None if options.has("--question") => Err("--question goes only with --picture".into()),
        None if options.has("--seed") => Err("--seed goes only with --deal".into()),
        _ => Ok(()),
    }
}

/// The input at `path`, in the dialect that `options` ask for.
fn input(path: OsString, options: &Options) -> Input {
    let dialect = if options.has("--lenient") { Dialect::Lenient } else { Dialect::Assignment };
    Input { path: path.into(), dialect }
}

/// Reads a number that must be within `range`. An error calls it by `name`.
fn number<T>(name: &str, word: &OsStr, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let word = word.to_string_lossy();
    word.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most, found) = (range.start(), range.end(), quote(word.as_bytes()));
        format!("{name} is a whole number from {least} to {most}, not {found}")
    })
}
