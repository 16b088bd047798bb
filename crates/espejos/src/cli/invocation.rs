//! What the arguments ask for.

use super::arguments::Arguments;
use super::board_source::BoardSource;
use super::locale;
use crate::classic::Options;
use espejos_core::deal::{parse_date, today, Dealer, Recipe};
use espejos_core::reasoner::Level;
use espejos_core::rules::Board;
use espejos_core::screen::to_ascii;
use espejos_core::Language;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub(super) enum Task {
    Help,
    Version,
    Deal,
    Explain,
    Records,
    Puzzle { save: Option<PathBuf>, lesson: bool },
    Classic(Options),
}

pub(super) struct Invocation {
    pub task: Task,
    pub source: BoardSource,
    /// The seed that the player gave, and so need not be told.
    pub given_seed: Option<u64>,
    /// The game that the player gave by its name.
    pub named_game: Option<Recipe>,
    /// Whether the options say how to deal, rather than leave it to a default or a file.
    pub picks_deal: bool,
    /// Whether they say that, or name a board file.
    pub picks_board: bool,
    /// Without any option, nothing may be added to what the 8086 game does.
    pub has_options: bool,
    pub language: Language,
    /// Whether stdout gets only ASCII.
    pub ascii: bool,
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let given = Arguments::parse(arguments)?;
        check_combination(&given)?;
        let seeds = format!("a number from 0 to {}", u64::MAX);
        let given_seed = value("--seed", &given.seed, &seeds, |text| text.parse().ok())?;
        let source = board_source(&given, given_seed.unwrap_or(grid_core::fresh_seed().into()))?;
        let named_game = given.game.as_ref().and(source.recipe());
        let language = match value("--lang", &given.lang, "en or es", Language::from_code)? {
            Some(language) => language,
            None if has_language(&given) => locale::language(),
            None => Language::Spanish,
        };
        let task = match given {
            Arguments { help: true, .. } => Task::Help,
            Arguments { version: true, .. } => Task::Version,
            Arguments { records: true, .. } => Task::Records,
            Arguments { deal: true, .. } => Task::Deal,
            Arguments { explain: true, .. } => Task::Explain,
            Arguments { puzzle: true, ref save, lesson, .. } => {
                Task::Puzzle { save: save.as_ref().map(PathBuf::from), lesson }
            }
            Arguments { fair, assist, .. } => Task::Classic(Options { fair, assist }),
        };
        Ok(Self {
            task,
            source,
            given_seed: given_seed.or(named_game.map(|game| game.seed)),
            named_game,
            picks_deal: picks_deal(&given),
            picks_board: picks_deal(&given) || given.board.is_some(),
            has_options: given != Arguments::default(),
            language,
            ascii: given.ascii || (io::stdout().is_terminal() && locale::lacks_utf8()),
        })
    }

    pub fn board(&self) -> Result<Board, String> {
        // The notice is only ever shown on a terminal, wherever stdout goes.
        let ascii = self.ascii || locale::lacks_utf8();
        let notice = self.language.pick(
            "Looking for a board with one answer... (Ctrl-C cancels)",
            "Buscando un tablero de solución única... (Ctrl-C cancela)",
        );
        self.source.board(&shown(notice, ascii))
    }
}

/// `text` as it is or, if only `ascii` may be shown, with the nearest ASCII characters.
pub(super) fn shown(text: &str, ascii: bool) -> String {
    text.chars().map(|character| if ascii { to_ascii(character) } else { character }).collect()
}

fn check_combination(given: &Arguments) -> Result<(), String> {
    let (has_file, has_level) = (given.board.is_some(), given.level.is_some());
    let plays_puzzle = given.puzzle && !given.deal && !given.explain;
    let has_other_board = picks_parts(given) || has_file;
    let plays = picks_deal(given) || has_file || given.lesson || given.save.is_some();
    let conflicts = [
        (
            given.records && (plays || given.asks_for_other_use()),
            "--records goes only with --lang and --ascii",
        ),
        (
            given.lesson && given.asks_for_other_use(),
            "--lesson does not go with --deal, --explain, --fair or --assist",
        ),
        (
            given.game.is_some() && (has_other_board || given.daily),
            "--game picks the whole board, and goes with no other option that picks one",
        ),
        (
            given.daily && has_other_board,
            "--daily and --date pick the whole board, and go with no other option that picks one",
        ),
        (has_file && has_level, "--board does not go with --level"),
        (has_file && picks_deal(given), "--board does not go with --unique, --mirrors or --seed"),
        (given.unique && has_level, "--unique does not go with --level"),
        (given.deal && given.explain, "--deal does not go with --explain"),
        (
            given.puzzle && (given.fair || given.assist),
            "--puzzle does not go with --fair or --assist",
        ),
        (
            given.save.is_some() && !plays_puzzle,
            "--save needs --puzzle, without --deal or --explain",
        ),
        (
            given.lang.is_some() && !has_language(given),
            "--lang needs --puzzle, --explain or --records",
        ),
    ];
    conflicts.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, why)| Err(why.into()))
}

const fn has_language(given: &Arguments) -> bool {
    given.puzzle || given.explain || given.records
}

fn picks_deal(given: &Arguments) -> bool {
    picks_parts(given) || given.game.is_some() || given.daily
}

/// Whether any option gives one part of a recipe.
fn picks_parts(given: &Arguments) -> bool {
    given.unique || given.level.is_some() || given.mirrors.is_some() || given.seed.is_some()
}

fn board_source(given: &Arguments, seed: u64) -> Result<BoardSource, String> {
    if let Some(path) = &given.board {
        return Ok(BoardSource::File(path.into()));
    }
    if let Some(name) = &given.game {
        let recipe = name.to_string_lossy().parse();
        return recipe.map(BoardSource::Dealt).map_err(|cause| format!("--game {name:?}: {cause}"));
    }
    if given.daily {
        let date = value("--date", &given.date, "a real date as YYYY-MM-DD", parse_date)?;
        return Ok(BoardSource::Dealt(Recipe::daily(date.unwrap_or_else(today))));
    }
    let dealer = match value("--level", &given.level, "easy, normal or hard", Level::from_name)? {
        Some(level) => Dealer::Level(level),
        None if given.unique => Dealer::Unique,
        // With a seed these options have always dealt a random board, and seeds never change.
        None if (given.puzzle || given.explain) && given.seed.is_none() => {
            easiest_level(given).map_or(Dealer::Random, Dealer::Level)
        }
        None => Dealer::Random,
    };
    let recipe = Recipe::new(dealer, seed);
    let name =
        dealer.option().map_or("--mirrors".into(), |other| format!("--mirrors with {other}"));
    let counts =
        format!("a number from {} to {}", dealer.mirrors().start(), dealer.mirrors().end());
    let sized =
        value(&name, &given.mirrors, &counts, |text| recipe.with_mirrors(text.parse().ok()?))?;
    Ok(BoardSource::Dealt(sized.unwrap_or(recipe)))
}

/// The easiest level that has as many mirrors as were asked for.
fn easiest_level(given: &Arguments) -> Option<Level> {
    let Some(mirrors) = &given.mirrors else { return Some(Level::Easy) };
    let mirrors = mirrors.to_str()?.parse().ok()?;
    Level::ALL.into_iter().find(|level| level.mirrors().contains(&mirrors))
}

/// What `parse` makes of the option `name`, if it was given.
fn value<T>(
    name: &str,
    text: &Option<OsString>,
    needed: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let Some(text) = text else { return Ok(None) };
    text.to_str().and_then(parse).map(Some).ok_or(format!("{name} needs {needed}, not {text:?}"))
}
