//! Which mazes a section asks for. Every shape is checked here, before any maze is made.

use super::description::Table;
use super::failure::{refuse, Failure};
use super::options::name_of;
use super::pictures::{is_file, Pictures};
use crate::picture;
use crate::puzzle::EndsKind;
use crate::series::{Levels, Plan, Series, SeriesError};
use crate::shape::{BuiltIn, Silhouette, Word};
use crate::sizes::{MazeSize, Sizes, LONGEST_SIDE};
use crate::tiling::GridKind;
use crate::typeface::Typeface;
use laberinto::Algorithm;
use std::path::{Path, PathBuf};

/// Where the mazes come from.
pub enum Source {
    Files(Vec<PathBuf>),
    New { plan: Plan, has_only_wide_words: bool },
}

impl Source {
    /// The new mazes of a `section`, which go through its shapes or its words in turn.
    pub fn new(section: &Table, pictures: &mut Pictures, clock_seed: i64) -> Result<Self, Failure> {
        let (options, origin) = (&section.keys.new_mazes, &section.origin);
        let locate = |failure| origin.locate(failure);
        let lists = [("shape", options.shape.len()), ("text", options.text.len())];
        let shape_key = lists.iter().find(|(_, length)| *length > 0).map(|(key, _)| *key);
        let series =
            series(section, shape_key, section.keys.count(), clock_seed).map_err(locate)?;
        let names_file = |value: &PathBuf| file_of(value, section).is_some();
        let is_idle = options.shape_part.is_some() && !options.shape.iter().any(names_file);
        refuse(&[("shape-part", is_idle)], "needs a picture file as the --shape")
            .map_err(locate)?;

        let (mut plans, mut has_only_wide_words) = (Vec::new(), !options.text.is_empty());
        for (value, series) in options.shape.iter().zip(series.in_turns(options.shape.len())) {
            let plan = plan_shape(value, &series, section, pictures);
            plans.push(plan.map_err(|failure| origin.blame("shape", failure))?);
        }
        for (text, series) in options.text.iter().zip(series.in_turns(options.text.len())) {
            let word =
                word(&[text], "--text").map_err(|it| locate(Failure::option(&["text"], it)))?;
            let sizes = word_sizes(&word, &series, options.size).map_err(locate)?;
            plans.push(plan_word(&word, Series { sizes, ..series }, section).map_err(locate)?);
            has_only_wide_words &= word.is_wide();
        }
        if plans.is_empty() {
            plans.push(series.plan(None).map_err(explain)?);
        }
        Ok(Self::New { plan: Plan::in_turn(&plans), has_only_wide_words })
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Files(paths) => paths.len(),
            Self::New { plan, .. } => plan.count(),
        }
    }
}

/// So many mazes of `section`, if its options suit each other and the shapes of the option `shape_key`.
pub fn series(
    section: &Table,
    shape_key: Option<&'static str>,
    count: usize,
    clock_seed: i64,
) -> Result<Series, Failure> {
    let options = &section.keys.new_mazes;
    let grid = options.grid.unwrap_or_default();
    let series = Series {
        grid,
        sizes: options.size.unwrap_or(Sizes::default_for(grid)),
        count,
        turns: (0..count).step_by(1),
        levels: options.difficulty.unwrap_or(Levels::MEDIUM),
        algorithm: options.algorithm.unwrap_or_default(),
        ends: options.ends.unwrap_or(EndsKind::TopBottom),
        seed: options.seed.unwrap_or(clock_seed).wrapping_add(section.seed_offset),
    };
    check_grid(&series, shape_key)?;
    check_algorithm(&series, shape_key)?;
    let ranges = [("size", series.sizes.is_range()), ("difficulty", series.levels.is_range())];
    if let Some((key, _)) = ranges.into_iter().find(|&(_, is_range)| is_range && count == 1) {
        let cause = format!("a range in --{key} needs a --count of at least 2");
        return Err(Failure::option(&[key, "count"], cause));
    }
    Ok(series)
}

/// Checks that the size and the shape are of a kind that the grid takes.
fn check_grid(series: &Series, shape_key: Option<&'static str>) -> Result<(), Failure> {
    let is_round = series.grid == GridKind::Round;
    let reason = "needs a --grid of square, hex or triangle: rings fill only a whole circle";
    refuse(shape_key.map(|key| (key, is_round)).as_slice(), reason)?;
    let reason = if is_round {
        "needs a number of rings, such as 12: --grid round has no columns or rows"
    } else {
        "needs COLUMNSxROWS, such as 20x26: one number gives the rings of --grid round"
    };
    refuse(&[("size", is_round != matches!(series.sizes, Sizes::Rings(..)))], reason)
}

fn check_algorithm(
    &Series { grid, algorithm, .. }: &Series,
    shape_key: Option<&str>,
) -> Result<(), Failure> {
    let other_grid = (grid != GridKind::Square).then(|| format!("grid {}", name_of(grid)));
    let obstacle = other_grid.as_deref().or(shape_key).filter(|_| !algorithm.fills_shapes());
    let Some(obstacle) = obstacle else { return Ok(()) };
    let able = Algorithm::ALL.iter().filter(|algorithm| algorithm.fills_shapes());
    let able = able.map(|algorithm| algorithm.name()).collect::<Vec<_>>().join(", ");
    let reason = format!("fills only rectangles of squares: with --{obstacle}, use one of {able}");
    Err(Failure::option(&["algorithm"], format!("--algorithm {} {reason}", algorithm.name())))
}

/// The file that the `value` of a `--shape` names, unless it is a built-in shape or names none.
fn file_of(value: &Path, section: &Table) -> Option<PathBuf> {
    let path = section.origin.path("shape", value);
    (BuiltIn::named(&value.to_string_lossy()).is_none() && is_file(value, &path)).then_some(path)
}

fn plan_shape(
    value: &Path,
    series: &Series,
    section: &Table,
    pictures: &mut Pictures,
) -> Result<Plan, Failure> {
    if let Some(path) = file_of(value, section) {
        let shape = pictures.shape(&path, series, section)?;
        let advise =
            |error| format!("{}: fill it in, or give a larger size", explain(error).message);
        return series.plan(Some(&shape)).map_err(|error| Failure::file(&path, advise(error)));
    }
    let text = value.to_string_lossy();
    let emoji = || picture::emoji(text.trim()).map(Silhouette::of_emoji);
    let shape = BuiltIn::named(&text).map(BuiltIn::silhouette).or_else(emoji).ok_or_else(|| {
        let cause = format!(
            "--shape needs heart, star, circle, diamond, one emoji or a picture file, not \
             {value:?}: for the shape of a word, use --text"
        );
        Failure::option(&["shape"], cause)
    })?;
    series.plan(Some(&shape)).map_err(explain)
}

/// Unless `section` says otherwise, the route runs from the first letter of `word` to the last.
pub fn plan_word(word: &Word, series: Series, section: &Table) -> Result<Plan, Failure> {
    let as_read = if word.runs_leftwards { EndsKind::RightLeft } else { EndsKind::LeftRight };
    let ends = section.keys.new_mazes.ends.unwrap_or(as_read);
    Series { ends, ..series }.plan(Some(word)).map_err(explain)
}

/// The word that has these `lines`, or else what is wrong with them. A message calls them `what`.
pub fn word(lines: &[&str], what: &str) -> Result<Word, String> {
    let lines: Vec<_> = lines.iter().map(|it| Typeface::bold_without_emoji().set(it)).collect();
    if let Some(missing) = lines.iter().find_map(|line| line.missing_characters()) {
        let advice = "give an emoji or a picture of it as --shape";
        return Err(format!("the font lacks {missing} of the {what}: {advice}"));
    }
    Word::new(&lines).ok_or_else(|| format!("the {what} is blank"))
}

/// The sizes that were `given`, if `word` can be read at them, or else one that suits it.
fn word_sizes(word: &Word, series: &Series, given: Option<Sizes>) -> Result<Sizes, Failure> {
    let tiling = series.grid.in_rows().expect("a word in rings was refused");
    let least = word.least_size(&tiling);
    let needed = MazeSize::Rows(least);
    let cause = match given {
        _ if least.width.max(least.height) > LONGEST_SIDE => {
            format!(
                "is too long: it needs a size of {needed}, and the limit is {LONGEST_SIDE} a side"
            )
        }
        Some(Sizes::Rows(first, _)) if first.width < least.width || first.height < least.height => {
            let first = MazeSize::Rows(first);
            format!("cannot be read at --size {first}: give at least {needed}, or leave --size out")
        }
        _ => return Ok(given.unwrap_or_else(|| word.suitable_size(&tiling).into())),
    };
    Err(Failure::option(&["text"], format!("the --text {cause}")))
}

pub fn explain(error: SeriesError) -> Failure {
    let cause = match error {
        SeriesError::ShapeVanishes(size) => {
            format!("the shape is too thin to hold a maze at --size {size}")
        }
        SeriesError::ShapeRefused(size, cause) => {
            format!("at --size {size}, {cause}: choose another --algorithm")
        }
        SeriesError::Exhausted { size, made, count } => {
            format!("--size {size} has too few different mazes: {made} of the {count} were found")
        }
    };
    Failure::option(&["size", "algorithm"], cause)
}
