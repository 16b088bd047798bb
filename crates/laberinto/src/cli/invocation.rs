//! What the options ask for together.

use super::arguments::{Arguments, InputFormat};
use crate::{Format, Recipe, Style};
use maze_svg::Proportions;
use std::ffi::OsString;

pub(super) enum Invocation {
    Help,
    Version,
    /// Validates stdin, and draws what it finds if there is a `picture`.
    Check {
        from: InputFormat,
        picture: Option<Proportions>,
    },
    Write {
        source: Source,
        format: Format,
        style: Style,
    },
}

/// Where the maze comes from.
pub(super) enum Source {
    Stdin(InputFormat),
    Generate { recipe: Recipe, seed_to_report: Option<i64> },
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them. An option that would have no effect
    /// is a mistake too.
    pub fn parse(
        arguments: impl IntoIterator<Item = OsString>,
        default_seed: impl FnOnce() -> i64,
    ) -> Result<Self, String> {
        let arguments = Arguments::parse(arguments)?;
        if arguments.help {
            Ok(Self::Help)
        } else if arguments.version {
            Ok(Self::Version)
        } else if arguments.check {
            check(&arguments)
        } else {
            let source = source(&arguments, default_seed)?;
            let default_format = if arguments.generate { Format::Mze } else { Format::Svg };
            let format = arguments.format.unwrap_or(default_format);
            Ok(Self::Write { source, format, style: style(&arguments, format)? })
        }
    }
}

fn check(arguments: &Arguments) -> Result<Invocation, String> {
    let reason = "does not go with --check, which only validates stdin";
    refuse_generating_options(arguments, reason)?;
    let others = [
        ("-g", arguments.generate),
        ("--scores", arguments.scores),
        ("--no-solution", arguments.no_solution),
    ];
    refuse(&others, reason)?;
    if arguments.format.is_some_and(|format| format != Format::Svg) {
        return Err("--check draws only with --format svg".into());
    }
    let proportions = proportions(arguments, arguments.format)?;
    let picture = arguments.format.map(|_| proportions);
    Ok(Invocation::Check { from: arguments.from.unwrap_or_default(), picture })
}

fn source(arguments: &Arguments, default_seed: impl FnOnce() -> i64) -> Result<Source, String> {
    if !arguments.generate {
        refuse_generating_options(arguments, "is for generating, and needs -g")?;
        return Ok(Source::Stdin(arguments.from.unwrap_or_default()));
    }
    if arguments.from.is_some() {
        return Err("--from is for reading stdin, and does not go with -g".into());
    }
    let width = arguments.width.ok_or("-g needs -w COLUMNS")?;
    let height = arguments.height.ok_or("-g needs -h ROWS")?;
    let seed = arguments.seed.unwrap_or_else(default_seed);
    let recipe = Recipe::new(width, height, seed).map_err(|error| error.to_string())?;
    let recipe = recipe.algorithm(arguments.algorithm.unwrap_or_default());
    let recipe = match (arguments.loops, arguments.difficulty) {
        (None, None) => recipe,
        (Some(percent), None) => recipe.loops(percent).map_err(|error| error.to_string())?,
        (None, Some(difficulty)) => recipe.difficulty(difficulty),
        (Some(_), Some(_)) => {
            return Err("--loops does not go with --difficulty, which gives a perfect maze".into());
        }
    };
    Ok(Source::Generate { recipe, seed_to_report: arguments.verbose.then_some(seed) })
}

fn style(arguments: &Arguments, format: Format) -> Result<Style, String> {
    if arguments.scores && !matches!(format, Format::Svg | Format::Tiles) {
        return Err("--scores needs --format svg or --format tiles".into());
    }
    if arguments.no_solution && !matches!(format, Format::Svg | Format::Text) {
        return Err("--no-solution needs --format svg or --format text".into());
    }
    let proportions = proportions(arguments, Some(format))?;
    Ok(Style { solution: !arguments.no_solution, scores: arguments.scores, proportions })
}

fn proportions(arguments: &Arguments, format: Option<Format>) -> Result<Proportions, String> {
    let Arguments { cell_size, wall_width, .. } = *arguments;
    if format != Some(Format::Svg) {
        let options =
            [("--cell-size", cell_size.is_some()), ("--wall-width", wall_width.is_some())];
        refuse(&options, "needs --format svg")?;
    }
    Proportions::new(cell_size, wall_width).map_err(|error| error.to_string())
}

fn refuse_generating_options(arguments: &Arguments, reason: &str) -> Result<(), String> {
    let options = [
        ("-s", arguments.seed.is_some()),
        ("-w", arguments.width.is_some()),
        ("-h", arguments.height.is_some()),
        ("--algorithm", arguments.algorithm.is_some()),
        ("--loops", arguments.loops.is_some()),
        ("--difficulty", arguments.difficulty.is_some()),
        ("--verbose", arguments.verbose),
    ];
    refuse(&options, reason)
}

/// Fails with `reason` if any of `options`, each a name and whether it was given, was given.
fn refuse(options: &[(&str, bool)], reason: &str) -> Result<(), String> {
    match options.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => Err(format!("{name} {reason}")),
        None => Ok(()),
    }
}
