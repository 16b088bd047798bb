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
        from: Input,
        picture: Option<Proportions>,
    },
    Explain(Source),
    Write {
        source: Source,
        format: Format,
        style: Style,
    },
}

/// Where the maze comes from.
pub(super) enum Source {
    Stdin(Input),
    Generate { recipe: Recipe, seed_to_report: Option<i64> },
}

/// What stdin holds.
pub(super) enum Input {
    Mze,
    Tiles(maze_text::Options),
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them. An option that would have no effect
    /// is a mistake too.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let arguments = Arguments::parse(arguments)?;
        if arguments.help {
            Ok(Self::Help)
        } else if arguments.version {
            Ok(Self::Version)
        } else if arguments.check {
            check(&arguments)
        } else if arguments.explain {
            let reason = "does not go with --explain, which prints text in place of the maze";
            refuse(&[("--format", arguments.format.is_some())], reason)?;
            refuse(&size_options(&arguments), reason)?;
            refuse(&drawing_options(&arguments), reason)?;
            Ok(Self::Explain(source(&arguments)?))
        } else {
            let source = source(&arguments)?;
            let default_format = if arguments.generate { Format::Mze } else { Format::Svg };
            let format = arguments.format.unwrap_or(default_format);
            Ok(Self::Write { source, format, style: style(&arguments, format)? })
        }
    }
}

fn check(arguments: &Arguments) -> Result<Invocation, String> {
    let reason = "does not go with --check, which only validates stdin";
    refuse_generating_options(arguments, reason)?;
    refuse(&[("-g", arguments.generate), ("--explain", arguments.explain)], reason)?;
    refuse(&drawing_options(arguments), reason)?;
    if arguments.format.is_some_and(|format| format != Format::Svg) {
        return Err("--check draws only with --format svg".into());
    }
    let proportions = proportions(arguments, arguments.format)?;
    let picture = arguments.format.map(|_| proportions);
    Ok(Invocation::Check { from: input(arguments)?, picture })
}

fn input(arguments: &Arguments) -> Result<Input, String> {
    let Arguments { ref walls, start, goal, .. } = *arguments;
    if arguments.from == Some(InputFormat::Tiles) {
        return Ok(Input::Tiles(maze_text::Options { walls: walls.clone(), ends: [start, goal] }));
    }
    let options =
        [("--walls", walls.is_some()), ("--start", start.is_some()), ("--goal", goal.is_some())];
    refuse(&options, "needs --from tiles")?;
    Ok(Input::Mze)
}

fn source(arguments: &Arguments) -> Result<Source, String> {
    let input = input(arguments)?;
    if !arguments.generate {
        refuse_generating_options(arguments, "is for generating, and needs -g")?;
        return Ok(Source::Stdin(input));
    }
    if arguments.from.is_some() {
        return Err("--from is for reading stdin, and does not go with -g".into());
    }
    let width = arguments.width.ok_or("-g needs -w COLUMNS")?;
    let height = arguments.height.ok_or("-g needs -h ROWS")?;
    let seed = arguments.seed.unwrap_or_else(|| grid_core::fresh_seed().into());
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
    if arguments.costs && format != Format::Svg {
        return Err("--costs needs --format svg; --format json always has the costs".into());
    }
    if arguments.no_solution && !matches!(format, Format::Svg | Format::Text) {
        return Err("--no-solution needs --format svg or --format text".into());
    }
    let proportions = proportions(arguments, Some(format))?;
    let Arguments { no_solution, scores, costs, .. } = *arguments;
    Ok(Style { solution: !no_solution, scores, costs, proportions })
}

fn proportions(arguments: &Arguments, format: Option<Format>) -> Result<Proportions, String> {
    let Arguments { cell_size, wall_width, .. } = *arguments;
    if format != Some(Format::Svg) {
        refuse(&size_options(arguments), "needs --format svg")?;
    }
    Proportions::new(cell_size, wall_width).map_err(|error| error.to_string())
}

fn size_options(arguments: &Arguments) -> [(&'static str, bool); 2] {
    [
        ("--cell-size", arguments.cell_size.is_some()),
        ("--wall-width", arguments.wall_width.is_some()),
    ]
}

fn drawing_options(arguments: &Arguments) -> [(&'static str, bool); 3] {
    let Arguments { scores, costs, no_solution, .. } = *arguments;
    [("--scores", scores), ("--costs", costs), ("--no-solution", no_solution)]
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
