//! Which mazes a section asks for.

use super::description::Table;
use super::failure::{missing_characters, refuse, Failure};
use super::options::NewMazes;
use super::origin::Origin;
use super::pictures::is_file;
use crate::picture::{self, Picture};
use crate::puzzle::EndsKind;
use crate::series::{Levels, Series};
use crate::shape::{BuiltIn, Word};
use crate::sizes::{MazeSize, Sizes, LONGEST_SIDE};
use crate::tiling::{AnyTiling, GridKind};
use crate::typeface::Typeface;
use laberinto::Algorithm;
use std::path::{Path, PathBuf};

/// Where the mazes come from.
pub enum Source {
    Files(Vec<PathBuf>),
    /// The patterns take turns.
    New(Vec<Pattern>),
}

/// The new mazes of one shape.
pub struct Pattern {
    pub series: Series,
    pub shape: Option<ShapeSource>,
}

/// What new mazes fill, in place of a rectangle.
pub enum ShapeSource {
    BuiltIn(BuiltIn),
    Emoji(&'static Picture),
    File(PathBuf),
    Word(Word),
}

impl Source {
    /// The maze `files` if there are any, or else the new mazes of a `section`.
    pub fn new(section: &Table, files: &[PathBuf], clock_seed: i64) -> Result<Self, Failure> {
        if !files.is_empty() {
            return Ok(Self::Files(files.to_vec()));
        }
        let count = section.keys.count();
        let source = shapes(section).and_then(|it| Self::of_shapes(section, it, count, clock_seed));
        source.map_err(|failure| section.origin.locate(failure))
    }

    /// So many new mazes of a `section`, in these `shapes` at their sizes.
    pub fn of_shapes(
        section: &Table,
        shapes: Vec<(Option<ShapeSource>, Sizes)>,
        count: usize,
        clock_seed: i64,
    ) -> Result<Self, Failure> {
        let options = &section.keys.new_mazes;
        let levels = options.difficulty.unwrap_or(Levels::MEDIUM);
        let ranges = [
            ("size", options.size.is_some_and(Sizes::is_range)),
            ("difficulty", levels.is_range()),
        ];
        if let Some((key, _)) = ranges.into_iter().find(|&(_, is_range)| is_range && count == 1) {
            let cause = format!("a range in --{key} needs a --count of at least 2");
            return Err(Failure::option(&[key, "count"], cause));
        }
        let shape_count = shapes.len();
        let pattern = |(first, (shape, sizes))| {
            let series = Series {
                grid: options.grid.unwrap_or_default(),
                sizes,
                count,
                turns: (first..count).step_by(shape_count),
                levels,
                algorithm: options.algorithm.unwrap_or_default(),
                ends: options.ends.unwrap_or(match &shape {
                    Some(ShapeSource::Word(word)) if word.runs_leftwards => EndsKind::RightLeft,
                    Some(ShapeSource::Word(_)) => EndsKind::LeftRight,
                    _ => EndsKind::TopBottom,
                }),
                seed: options.seed.unwrap_or(clock_seed).wrapping_add(section.seed_offset),
            };
            Pattern { series, shape }
        };
        Ok(Self::New(shapes.into_iter().enumerate().map(pattern).collect()))
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Files(paths) => paths.len(),
            Self::New(patterns) => patterns[0].series.count,
        }
    }

    pub fn patterns(&self) -> &[Pattern] {
        match self {
            Self::Files(_) => &[],
            Self::New(patterns) => patterns,
        }
    }

    pub fn has_only_wide_words(&self) -> bool {
        let is_wide =
            |it: &Pattern| matches!(&it.shape, Some(ShapeSource::Word(word)) if word.is_wide());
        matches!(self, Self::New(patterns) if patterns.iter().all(is_wide))
    }
}

/// The shapes that the mazes of `section` go through, each with its sizes. A rectangle is no shape.
fn shapes(section: &Table) -> Result<Vec<(Option<ShapeSource>, Sizes)>, Failure> {
    let (options, count) = (&section.keys.new_mazes, section.keys.count());
    let key = [("shape", options.shape.len()), ("text", options.text.len())];
    let grid = checked_grid(options, key.iter().find(|it| it.1 > 0).map(|it| it.0))?;
    let sizes = options.size.unwrap_or(Sizes::default_for(grid));
    let mut shapes = Vec::new();
    for value in options.shape.iter().take(count) {
        shapes.push((Some(shape(value, &section.origin)?), sizes));
    }
    let has_file = shapes.iter().any(|it| matches!(it.0, Some(ShapeSource::File(_))));
    refuse(
        &[("shape-part", options.shape_part.is_some() && !has_file)],
        "needs a picture file as the --shape",
    )?;
    for text in options.text.iter().take(count) {
        let word = word(&[text], "--text").map_err(|cause| Failure::option(&["text"], cause))?;
        let sizes = word_sizes(&word, &grid.in_rows().expect("it is not round"), options.size)?;
        shapes.push((Some(ShapeSource::Word(word)), sizes));
    }
    Ok(if shapes.is_empty() { vec![(None, sizes)] } else { shapes })
}

/// The grid, if it suits the size, the algorithm, and the shapes that the option `shape_key` gives.
pub fn checked_grid(
    options: &NewMazes,
    shape_key: Option<&'static str>,
) -> Result<GridKind, Failure> {
    let grid = options.grid.unwrap_or_default();
    let is_round = grid == GridKind::Round;
    let reason = "needs a --grid of square, hex or triangle: rings fill only a whole circle";
    refuse(shape_key.map(|key| (key, is_round)).as_slice(), reason)?;
    let cause = match options.size {
        Some(Sizes::Rows(..)) if is_round => {
            "--size needs a number of rings, such as 12: --grid round has no columns or rows"
        }
        Some(Sizes::Rings(..)) if !is_round => {
            "--size needs COLUMNSxROWS, such as 20x26: one number gives the rings of --grid round"
        }
        _ => {
            let other_grid = (grid != GridKind::Square).then(|| format!("grid {}", grid.name()));
            let obstacle = other_grid.as_deref().or(shape_key);
            return check_algorithm(options.algorithm.unwrap_or_default(), obstacle).map(|()| grid);
        }
    };
    Err(Failure::option(&["size"], cause))
}

/// Checks that `algorithm` can work with the `obstacle`: an option that rules out a rectangle of squares.
fn check_algorithm(algorithm: Algorithm, obstacle: Option<&str>) -> Result<(), Failure> {
    let Some(obstacle) = obstacle.filter(|_| !algorithm.fills_shapes()) else { return Ok(()) };
    let able = Algorithm::ALL.iter().filter(|algorithm| algorithm.fills_shapes());
    let able: Vec<&str> = able.map(|algorithm| algorithm.name()).collect();
    Err(Failure::option(
        &["algorithm"],
        format!(
            "--algorithm {} fills only rectangles of squares: with --{obstacle}, use one of {}",
            algorithm.name(),
            able.join(", ")
        ),
    ))
}

fn shape(value: &Path, origin: &Origin) -> Result<ShapeSource, Failure> {
    let (text, path) = (value.to_string_lossy(), origin.path("shape", value));
    if let Some(built_in) = BuiltIn::named(&text) {
        return Ok(ShapeSource::BuiltIn(built_in));
    }
    // A pipe or a device may be read too.
    if is_file(value, &path) || path.exists() {
        return Ok(ShapeSource::File(path));
    }
    picture::emoji(text.trim()).map(ShapeSource::Emoji).ok_or_else(|| {
        let cause = format!(
            "--shape needs heart, star, circle, diamond, one emoji or a picture file, not \
             {value:?}: for the shape of a word, use --text"
        );
        Failure::option(&["shape"], cause)
    })
}

/// The word that has these `lines`, or else what is wrong with them. A message calls them `what`.
pub fn word(lines: &[&str], what: &str) -> Result<Word, String> {
    let lines: Vec<_> = lines.iter().map(|it| Typeface::bold_without_emoji().set(it)).collect();
    if let Some(missing) = lines.iter().find_map(missing_characters) {
        return Err(format!(
            "the font lacks {missing} of the {what}: give an emoji or a picture of it as --shape"
        ));
    }
    Word::new(&lines).ok_or_else(|| format!("the {what} is blank"))
}

/// The sizes that were `given`, if `word` can be read at them, or else one that suits it.
fn word_sizes(word: &Word, tiling: &AnyTiling, given: Option<Sizes>) -> Result<Sizes, Failure> {
    let least = word.least_size(tiling);
    if least.width.max(least.height) > LONGEST_SIDE {
        return Err(Failure::option(
            &["text"],
            format!(
            "the --text is too long: it needs a size of {}, and the limit is {LONGEST_SIDE} a side",
            MazeSize::Rows(least)
        ),
        ));
    }
    match given {
        Some(Sizes::Rows(first, _)) if first.width < least.width || first.height < least.height => {
            Err(Failure::option(
                &["text"],
                format!(
                    "the --text cannot be read at --size {}: give at least {}, or leave --size out",
                    MazeSize::Rows(first),
                    MazeSize::Rows(least)
                ),
            ))
        }
        _ => Ok(given.unwrap_or_else(|| word.suitable_size(tiling).into())),
    }
}
