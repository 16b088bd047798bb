//! One key of a book file, as the option that it stands for.

use super::Entries;
use crate::cli::options::{BookKeys, Keys, MAX_MAZES};
use clap::error::ContextKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, CommandFactory};
use std::error::Error;
use std::ffi::OsString;
use toml::de::DeValue;

#[derive(Clone)]
pub struct Entry {
    /// `--key`, or `--key=value` for each value. There is none for `false`, `""` or `[]`, which turn
    /// a default off.
    pub arguments: Vec<OsString>,
    /// An entry from the command line has none.
    pub line: Option<usize>,
}

/// The options that may be keys.
pub struct KnownKeys {
    all: Command,
    for_whole_book: Command,
}

impl KnownKeys {
    pub fn new() -> Self {
        let all = Keys::command().disable_help_flag(true);
        Self { all, for_whole_book: BookKeys::augment_args(Command::new("book")) }
    }

    /// The entries that were given on the `command_line`.
    pub fn given(&self, command_line: &ArgMatches) -> Entries {
        let entry = |option: &Arg| {
            let (id, key) = (option.get_id().as_str(), option.get_long()?);
            if command_line.value_source(id) != Some(ValueSource::CommandLine) {
                return None;
            }
            let with_value = |value| OsString::from_iter([format!("--{key}=").as_ref(), value]);
            let arguments = match option.get_action() {
                ArgAction::SetTrue => vec![format!("--{key}").into()],
                _ => command_line.get_raw(id)?.map(with_value).collect(),
            };
            Some((key.to_owned(), Entry { arguments, line: None }))
        };
        self.all.get_arguments().filter_map(entry).collect()
    }

    /// The arguments for `key = value`, or what is wrong with that.
    pub fn arguments(
        &mut self,
        key: &str,
        value: &DeValue,
        is_in_section: bool,
    ) -> Result<Vec<OsString>, String> {
        let Some(option) = find(&self.all, key) else { return Err(self.unknown(key)) };
        if is_in_section && find(&self.for_whole_book, key).is_some() {
            return Err(format!(
                "{key} is for the whole book: move it above the first [[section]]"
            ));
        }
        match (option.get_action(), value) {
            (ArgAction::SetTrue, DeValue::Boolean(is_on)) => {
                Ok(Vec::from_iter(is_on.then(|| format!("--{key}").into())))
            }
            (ArgAction::SetTrue, _) => Err(format!("{key} must be true or false, without quotes")),
            (_, DeValue::String(text)) if text.is_empty() => Ok(Vec::new()),
            (ArgAction::Append, DeValue::Array(list)) if list.len() > MAX_MAZES.into() => {
                Err(format!("a list has at most {MAX_MAZES} values"))
            }
            (ArgAction::Append, DeValue::Array(list)) => {
                list.iter().map(|value| self.argument(key, value.get_ref())).collect()
            }
            _ => Ok(vec![self.argument(key, value)?]),
        }
    }

    fn argument(&mut self, key: &str, value: &DeValue) -> Result<OsString, String> {
        let value = match value {
            DeValue::String(text) if text.is_empty() => {
                return Err(format!("the list of {key} has an empty text"))
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) if number.radix() == 10 => number.as_str().to_owned(),
            _ => return Err(format!("{key} must be a whole number, or a text in quotes")),
        };
        let argument = format!("--{key}={value}");
        let Err(error) = self.all.try_get_matches_from_mut([&argument]) else {
            return Ok(argument.into());
        };
        let choices =
            error.get(ContextKind::ValidValue).map(|names| format!("give one of {names}"));
        let cause = error.source().map(ToString::to_string).or(choices);
        Err(format!("{key} cannot be {}: {}", quoted(&value), cause.unwrap_or_default()))
    }

    fn unknown(&mut self, key: &str) -> String {
        if ["output", "cover", "book", "names", "answers"].contains(&key) {
            return format!("{key} is no key of a book file: give --{key} on the command line");
        }
        if key.eq_ignore_ascii_case("section") || key.eq_ignore_ascii_case("sections") {
            return format!("unknown key {key:?}: start each section with the line [[section]]");
        }
        let error = self.all.try_get_matches_from_mut([format!("--{}", key.to_lowercase())]).err();
        let similar = error.as_ref().and_then(|error| error.get(ContextKind::SuggestedArg));
        let similar = similar.map(|option| option.to_string().replacen("--", "", 1));
        let lower_case = find(&self.all, &key.to_lowercase()).map(|_| key.to_lowercase());
        match lower_case.or(similar) {
            Some(known) => format!("unknown key {}: did you mean {known}?", quoted(key)),
            None => {
                format!("unknown key {}: the keys are options of maze-print --help", quoted(key))
            }
        }
    }
}

fn find<'a>(options: &'a Command, key: &str) -> Option<&'a Arg> {
    options.get_arguments().find(|option| option.get_long() == Some(key))
}

/// The start of `text`, in quotes.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}", format!("{}…", &text[..end])),
        None => format!("{text:?}"),
    }
}
