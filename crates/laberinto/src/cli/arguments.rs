//! The options as given, each checked alone.

use crate::{Algorithm, Difficulty, Format, Position};
use lexopt::Arg::{Long, Short, Value};
use maze_text::parse_position;
use std::ffi::OsString;
use std::str::FromStr;

const TILE: &str = "a column and a row from 0, as in 1,3";

/// The formats that stdin can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputFormat {
    Mze,
    Tiles,
}

#[derive(Debug, Default)]
pub(super) struct Arguments {
    pub help: bool,
    pub version: bool,
    pub check: bool,
    pub from: Option<InputFormat>,
    pub walls: Option<String>,
    pub start: Option<Position>,
    pub goal: Option<Position>,

    pub generate: bool,
    pub seed: Option<i64>,
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub algorithm: Option<Algorithm>,
    pub loops: Option<u8>,
    pub difficulty: Option<Difficulty>,
    pub verbose: bool,

    pub format: Option<Format>,
    pub no_solution: bool,
    pub scores: bool,
    pub costs: bool,
    pub explain: bool,
    pub cell_size: Option<f64>,
    pub wall_width: Option<f64>,
}

impl Arguments {
    /// Reads the arguments up to the first mistake, `--help` or `--version`.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let mut parsed = Self::default();
        let mut seen = Vec::new();
        while !parsed.help && !parsed.version {
            let name = match parser.next().map_err(|error| error.to_string())? {
                Some(Short(letter)) => format!("-{letter}"),
                Some(Long(word)) => format!("--{word}"),
                Some(Value(value)) => {
                    return Err(format!(
                        "unexpected argument {value:?}: a maze is read from stdin, with <"
                    ));
                }
                None => break,
            };
            if seen.contains(&name) {
                return Err(format!("{name} is given twice"));
            }
            parsed.set(OptionValue { name: &name, parser: &mut parser })?;
            seen.push(name);
        }
        Ok(parsed)
    }

    fn set(&mut self, value: OptionValue) -> Result<(), String> {
        let is_side = |&side: &u8| side >= 2;
        match value.name {
            "--help" => self.help = true,
            "--version" => self.version = true,
            "--check" => self.check = true,
            "--from" => self.from = value.choice(InputFormat::ALL, InputFormat::name)?,
            "--walls" => {
                let signs = |text: &str| (!text.is_empty()).then(|| text.to_owned());
                self.walls = value.read("the characters that are walls, as in '#%'", signs)?
            }
            "--start" => self.start = value.read(TILE, parse_position)?,
            "--goal" => self.goal = value.read(TILE, parse_position)?,
            "-g" => self.generate = true,
            "-s" => self.seed = value.number("a signed 64-bit integer", |_| true)?,
            "-w" => self.width = value.number("a number of columns from 2 to 255", is_side)?,
            "-h" => self.height = value.number("a number of rows from 2 to 255", is_side)?,
            "--algorithm" => self.algorithm = value.choice(Algorithm::ALL, Algorithm::name)?,
            "--loops" => {
                self.loops = value.number("a whole number from 0 to 100", |&n| n <= 100)?
            }
            "--difficulty" => self.difficulty = value.choice(Difficulty::ALL, Difficulty::name)?,
            "--verbose" => self.verbose = true,
            "--format" => self.format = value.choice(Format::ALL, Format::name)?,
            "--no-solution" => self.no_solution = true,
            "--scores" => self.scores = true,
            "--costs" => self.costs = true,
            "--explain" => self.explain = true,
            "--cell-size" => self.cell_size = value.number("a number of pixels", |_| true)?,
            "--wall-width" => self.wall_width = value.number("a number of pixels", |_| true)?,
            name => return Err(format!("unknown option {name:?}")),
        }
        Ok(())
    }
}

impl InputFormat {
    const ALL: &'static [Self] = &[Self::Mze, Self::Tiles];

    fn name(self) -> &'static str {
        match self {
            Self::Mze => "mze",
            Self::Tiles => "tiles",
        }
    }
}

/// The value of the option `name`, not yet read. Each way to read it gives `Some` or a mistake.
struct OptionValue<'a> {
    name: &'a str,
    parser: &'a mut lexopt::Parser,
}

impl OptionValue<'_> {
    fn number<T: FromStr>(
        self,
        expected: &str,
        is_allowed: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, String> {
        self.read(expected, |text| text.parse().ok().filter(&is_allowed))
    }

    fn choice<T: Copy>(self, all: &[T], name: fn(T) -> &'static str) -> Result<Option<T>, String> {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        let named = |text: &str| all.iter().copied().find(|&choice| name(choice) == text);
        self.read(&format!("one of {}", names.join(", ")), named)
    }

    fn read<T>(
        self,
        expected: &str,
        convert: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let name = self.name;
        let text = self.parser.value().map_err(|_| format!("{name} needs {expected}"))?;
        let value = text.to_str().and_then(convert);
        value.map(Some).ok_or_else(|| format!("{name} needs {expected}, not {text:?}"))
    }
}
