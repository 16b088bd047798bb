//! What the arguments ask for.

use super::board_source::{BoardSource, ORIGINAL_MIRRORS};
use crate::deal::{MAX_MIRRORS, MAX_UNIQUE_MIRRORS};
use crate::game::Options;
use lexopt::Arg::{Long, Short, Value};
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

const UNIQUE_MIRRORS: usize = 8;

pub(super) enum Invocation {
    Help,
    Version,
    Deal(BoardSource),
    Play(BoardSource, Options),
}

/// The options that pick the board, as given.
#[derive(Default)]
struct BoardOptions {
    unique: bool,
    mirrors: Option<OsString>,
    seed: Option<OsString>,
    file: Option<OsString>,
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let (mut board, mut options, mut deal) =
            (BoardOptions::default(), Options::default(), false);
        while let Some(argument) = parser.next().map_err(|error| error.to_string())? {
            match argument {
                Long("help") | Short('h') => return Ok(Self::Help),
                Long("version") => return Ok(Self::Version),
                Long("fair") => options.fair = true,
                Long("assist") => options.assist = true,
                Long("deal") => deal = true,
                Long("unique") => board.unique = true,
                Long("mirrors") => set_once(&mut board.mirrors, "--mirrors", &mut parser)?,
                Long("seed") => set_once(&mut board.seed, "--seed", &mut parser)?,
                Long("board") => set_once(&mut board.file, "--board", &mut parser)?,
                Long(word) => return Err(format!("unknown option {:?}", format!("--{word}"))),
                Short(letter) => return Err(format!("unknown option {:?}", format!("-{letter}"))),
                Value(value) => {
                    return Err(format!(
                        "unexpected argument {value:?}: a board file follows --board"
                    ))
                }
            }
        }
        let source = board.source()?;
        Ok(if deal { Self::Deal(source) } else { Self::Play(source, options) })
    }
}

impl BoardOptions {
    fn source(self) -> Result<BoardSource, String> {
        let Self { unique, mirrors, seed, file } = self;
        match (file, unique || mirrors.is_some() || seed.is_some()) {
            (Some(_), true) => {
                return Err("--board does not go with --unique, --mirrors or --seed".into())
            }
            (Some(path), false) => return Ok(BoardSource::File(path.into())),
            (None, false) => return Ok(BoardSource::Original),
            (None, true) => {}
        }
        let (name, most, default) = if unique {
            ("--mirrors with --unique", MAX_UNIQUE_MIRRORS, UNIQUE_MIRRORS)
        } else {
            ("--mirrors", MAX_MIRRORS, ORIGINAL_MIRRORS)
        };
        let mirrors = mirrors.map_or(Ok(default), |text| number(name, text, 1..=most))?;
        let seed = seed.map(|text| number("--seed", text, 0..=u64::MAX)).transpose()?;
        Ok(BoardSource::Dealt { unique, mirrors, seed })
    }
}

fn set_once(
    slot: &mut Option<OsString>,
    name: &str,
    parser: &mut lexopt::Parser,
) -> Result<(), String> {
    let value = parser.value().map_err(|_| format!("{name} needs a value"))?;
    slot.replace(value).map_or(Ok(()), |_| Err(format!("{name} is given twice")))
}

fn number<T>(name: &str, text: OsString, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let number =
        text.to_str().and_then(|text| text.parse().ok()).filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("{name} needs a number from {} to {}, not {text:?}", range.start(), range.end())
    })
}
