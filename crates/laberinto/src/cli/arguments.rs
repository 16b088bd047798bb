//! The options as given, each checked alone.

use crate::Algorithm;
use lexopt::Arg::{Long, Short, Value};
use std::ffi::OsString;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Svg,
    Text,
    Json,
}

#[derive(Debug, Default)]
pub(super) struct Arguments {
    /// The name of every option given, such as `-g` or `--scores`.
    given: Vec<String>,
    pub seed: Option<i64>,
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub algorithm: Option<Algorithm>,
    pub loops: Option<u8>,
    pub format: Option<Format>,
    pub cell_size: Option<f64>,
    pub wall_width: Option<f64>,
}

impl Arguments {
    /// Reads the arguments up to the first mistake, `--help` or `--version`.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let mut parsed = Self::default();
        while !parsed.has("--help") && !parsed.has("--version") {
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
            if parsed.has(&name) {
                return Err(format!("{name} is given twice"));
            }
            parsed.read_option(&name, &mut parser)?;
            parsed.given.push(name);
        }
        Ok(parsed)
    }

    pub fn has(&self, option: &str) -> bool {
        self.given.iter().any(|name| name == option)
    }

    /// The first option given for which `test` holds.
    pub fn find(&self, test: impl Fn(&str) -> bool) -> Option<&str> {
        self.given.iter().map(String::as_str).find(|name| test(name))
    }

    fn read_option(&mut self, name: &str, parser: &mut lexopt::Parser) -> Result<(), String> {
        let side = |text: &str| number(text).filter(|&side: &u8| side >= 2);
        match name {
            "-g" | "--verbose" | "--no-solution" | "--scores" | "--check" | "--help"
            | "--version" => {}
            "-s" => self.seed = Some(value(parser, name, "a signed 64-bit integer", number)?),
            "-w" => {
                self.width = Some(value(parser, name, "a number of columns from 2 to 255", side)?)
            }
            "-h" => {
                self.height = Some(value(parser, name, "a number of rows from 2 to 255", side)?)
            }
            "--algorithm" => {
                let names: Vec<_> =
                    Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect();
                let named = |text: &str| Algorithm::ALL.iter().copied().find(|a| a.name() == text);
                self.algorithm =
                    Some(value(parser, name, &format!("one of {}", names.join(", ")), named)?);
            }
            "--loops" => {
                let percent = |text: &str| number(text).filter(|&percent| percent <= 100);
                self.loops = Some(value(parser, name, "a whole number from 0 to 100", percent)?);
            }
            "--format" => {
                self.format = Some(value(parser, name, "svg, text or json", format_named)?)
            }
            "--cell-size" => {
                self.cell_size = Some(value(parser, name, "a number of pixels", number)?)
            }
            "--wall-width" => {
                self.wall_width = Some(value(parser, name, "a number of pixels", number)?)
            }
            _ => return Err(format!("unknown option {name:?}")),
        }
        Ok(())
    }
}

/// The value of the option `name`, as `convert` reads it, or a message that says what is `expected`.
fn value<T>(
    parser: &mut lexopt::Parser,
    name: &str,
    expected: &str,
    convert: impl Fn(&str) -> Option<T>,
) -> Result<T, String> {
    let text = parser.value().map_err(|_| format!("{name} needs {expected}"))?;
    text.to_str().and_then(convert).ok_or_else(|| format!("{name} needs {expected}, not {text:?}"))
}

fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn format_named(name: &str) -> Option<Format> {
    match name {
        "svg" => Some(Format::Svg),
        "text" => Some(Format::Text),
        "json" => Some(Format::Json),
        _ => None,
    }
}
