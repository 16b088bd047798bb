//! The options as they were given, before they are checked against each other.

use lexopt::Arg::{Long, Short, Value};
use std::ffi::OsString;

#[derive(Default, PartialEq, Eq)]
pub(super) struct Arguments {
    pub help: bool,
    pub version: bool,
    pub puzzle: bool,
    pub explain: bool,
    pub deal: bool,
    pub fair: bool,
    pub assist: bool,
    pub ascii: bool,
    pub unique: bool,
    pub daily: bool,
    pub lesson: bool,
    pub records: bool,
    pub game: Option<OsString>,
    pub date: Option<OsString>,
    pub level: Option<OsString>,
    pub mirrors: Option<OsString>,
    pub seed: Option<OsString>,
    pub board: Option<OsString>,
    pub save: Option<OsString>,
    pub lang: Option<OsString>,
}

impl Arguments {
    /// Reads the arguments up to `--help` or `--version`, or says what is wrong with one.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let mut given = Self::default();
        while let Some(argument) = parser.next().map_err(|error| error.to_string())? {
            match argument {
                Long("help") | Short('h') => return Ok(Self { help: true, ..Self::default() }),
                Long("version") => return Ok(Self { version: true, ..Self::default() }),
                Long("puzzle") => given.puzzle = true,
                Long("explain") => given.explain = true,
                Long("deal") => given.deal = true,
                Long("fair") => given.fair = true,
                Long("assist") => given.assist = true,
                Long("ascii") => given.ascii = true,
                Long("unique") => given.unique = true,
                Long("daily") => given.daily = true,
                Long("lesson") => given.lesson = true,
                Long("records") => given.records = true,
                Long("game") => set_once(&mut given.game, "--game", &mut parser)?,
                Long("date") => set_once(&mut given.date, "--date", &mut parser)?,
                Long("level") => set_once(&mut given.level, "--level", &mut parser)?,
                Long("mirrors") => set_once(&mut given.mirrors, "--mirrors", &mut parser)?,
                Long("seed") => set_once(&mut given.seed, "--seed", &mut parser)?,
                Long("board") => set_once(&mut given.board, "--board", &mut parser)?,
                Long("save") => set_once(&mut given.save, "--save", &mut parser)?,
                Long("lang") => set_once(&mut given.lang, "--lang", &mut parser)?,
                Long(word) => return Err(format!("unknown option {:?}", format!("--{word}"))),
                Short(letter) => return Err(format!("unknown option {:?}", format!("-{letter}"))),
                Value(value) => {
                    return Err(format!(
                        "unexpected argument {value:?}: a file follows --board, and a name --game"
                    ))
                }
            }
        }
        given.daily |= given.date.is_some();
        // These belong to the puzzle, unless another use is asked for.
        let implies_puzzle = given.lesson || given.daily || given.game.is_some();
        given.puzzle |= implies_puzzle && !given.asks_for_other_use();
        Ok(given)
    }

    /// Whether the board is to be printed, explained, or played in the clone.
    pub const fn asks_for_other_use(&self) -> bool {
        self.deal || self.explain || self.fair || self.assist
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
