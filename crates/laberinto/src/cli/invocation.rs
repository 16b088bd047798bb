//! What the options ask for together.

use super::arguments::{Arguments, Format};
use crate::render::svg::Style;
use crate::Recipe;
use maze_svg::Proportions;
use std::ffi::OsString;

const GENERATING_OPTIONS: [&str; 6] = ["-s", "-w", "-h", "--algorithm", "--loops", "--verbose"];
const SVG_OPTIONS: [&str; 3] = ["--scores", "--cell-size", "--wall-width"];

pub(super) enum Invocation {
    Help,
    Version,
    Check,
    Write(Source, Output),
}

/// Where the maze comes from.
pub(super) enum Source {
    Stdin,
    Generate { recipe: Recipe, seed: i64, verbose: bool },
}

/// What is written of it.
pub(super) enum Output {
    Mze,
    Svg(Style),
    Text { solution: bool },
    Json,
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them. An option that would have no effect
    /// is a mistake too.
    pub fn parse(
        arguments: impl IntoIterator<Item = OsString>,
        default_seed: impl FnOnce() -> i64,
    ) -> Result<Self, String> {
        let arguments = Arguments::parse(arguments)?;
        if arguments.has("--help") {
            Ok(Self::Help)
        } else if arguments.has("--version") {
            Ok(Self::Version)
        } else if arguments.has("--check") {
            refuse(
                &arguments,
                |name| name != "--check",
                "does not go with --check, which only validates stdin",
            )?;
            Ok(Self::Check)
        } else {
            Ok(Self::Write(source(&arguments, default_seed)?, output(&arguments)?))
        }
    }
}

fn source(arguments: &Arguments, default_seed: impl FnOnce() -> i64) -> Result<Source, String> {
    if !arguments.has("-g") {
        refuse(
            arguments,
            |name| GENERATING_OPTIONS.contains(&name),
            "is for generating, and needs -g",
        )?;
        return Ok(Source::Stdin);
    }
    let width = arguments.width.ok_or("-g needs -w COLUMNS")?;
    let height = arguments.height.ok_or("-g needs -h ROWS")?;
    let seed = arguments.seed.unwrap_or_else(default_seed);
    let recipe = Recipe::new(width, height, seed)
        .and_then(|recipe| arguments.loops.map_or(Ok(recipe), |percent| recipe.loops(percent)))
        .map_err(|error| error.to_string())?
        .algorithm(arguments.algorithm.unwrap_or_default());
    Ok(Source::Generate { recipe, seed, verbose: arguments.has("--verbose") })
}

fn output(arguments: &Arguments) -> Result<Output, String> {
    let solution = !arguments.has("--no-solution");
    let output = match arguments.format {
        None if arguments.has("-g") => Output::Mze,
        Some(Format::Json) => Output::Json,
        Some(Format::Text) => Output::Text { solution },
        Some(Format::Svg) | None => {
            let proportions = Proportions::new(arguments.cell_size, arguments.wall_width)
                .map_err(|error| error.to_string())?;
            return Ok(Output::Svg(Style {
                solution,
                scores: arguments.has("--scores"),
                proportions,
            }));
        }
    };
    refuse(arguments, |name| SVG_OPTIONS.contains(&name), "needs --format svg")?;
    if !matches!(output, Output::Text { .. }) {
        refuse(arguments, |name| name == "--no-solution", "needs --format svg or --format text")?;
    }
    Ok(output)
}

/// Fails with `reason` if an option was given that `does_not_apply`.
fn refuse(
    arguments: &Arguments,
    does_not_apply: impl Fn(&str) -> bool,
    reason: &str,
) -> Result<(), String> {
    arguments.find(does_not_apply).map_or(Ok(()), |name| Err(format!("{name} {reason}")))
}
