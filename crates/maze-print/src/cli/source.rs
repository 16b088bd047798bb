//! Which mazes the options ask for.

use super::failure::Failure;
use super::options::{NewMazes, Options};
use super::request::{missing_characters, refuse};
use crate::puzzle::EndsKind;
use crate::series::Series;
use crate::shape::{BuiltIn, Part, Word};
use crate::sizes::{MazeSize, Sizes, LONGEST_SIDE};
use crate::tiling::{AnyTiling, GridKind};
use crate::typeface::Typeface;
use laberinto::{Algorithm, Difficulty};
use std::path::{Path, PathBuf};
use unicode_bidi::{get_base_direction, Direction};

/// Where the mazes come from.
pub enum Source {
    Files(Vec<PathBuf>),
    New { series: Series, shape: Option<ShapeSource>, is_seed_from_clock: bool },
}

/// What new mazes fill, in place of a rectangle.
pub enum ShapeSource {
    BuiltIn(BuiltIn),
    Picture { path: PathBuf, part: Option<Part> },
    Word(Word),
}

impl Source {
    pub fn new(options: &Options, clock_seed: impl FnOnce() -> i64) -> Result<Self, Failure> {
        if options.files.is_empty() {
            new_mazes(&options.new_mazes, clock_seed)
        } else {
            files(options)
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Files(paths) => paths.len(),
            Self::New { series, .. } => series.count,
        }
    }

    /// The paths that may be read.
    pub fn inputs(&self) -> &[PathBuf] {
        match self {
            Self::Files(paths) => paths,
            Self::New { shape, .. } => {
                shape.as_ref().and_then(ShapeSource::path).map_or(&[], std::slice::from_ref)
            }
        }
    }

    pub fn is_wide_word(&self) -> bool {
        matches!(self, Self::New { shape: Some(ShapeSource::Word(word)), .. } if word.is_wide())
    }
}

impl ShapeSource {
    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Self::BuiltIn(_) | Self::Word(_) => None,
            Self::Picture { path, .. } => Some(path),
        }
    }
}

fn files(options: &Options) -> Result<Source, Failure> {
    let NewMazes { grid, size, count, difficulty, algorithm, ends, shape, shape_part, text, seed } =
        &options.new_mazes;
    let for_new_mazes = [
        ("--grid", grid.is_some()),
        ("--size", size.is_some()),
        ("--count", count.is_some()),
        ("--difficulty", difficulty.is_some()),
        ("--algorithm", algorithm.is_some()),
        ("--ends", ends.is_some()),
        ("--shape", shape.is_some()),
        ("--shape-part", shape_part.is_some()),
        ("--text", text.is_some()),
        ("--seed", seed.is_some()),
    ];
    let advice = match (&options.pages.title, text) {
        (Some(_), _) => " (a title of several words needs quotes)",
        (_, Some(_)) => " (a text of several words needs quotes)",
        _ => "",
    };
    let first = &options.files[0];
    refuse(&for_new_mazes, &format!("is for new mazes, but {first:?} names a maze file{advice}"))?;
    Ok(Source::Files(options.files.clone()))
}

fn new_mazes(options: &NewMazes, clock_seed: impl FnOnce() -> i64) -> Result<Source, Failure> {
    let (grid, algorithm) =
        (options.grid.unwrap_or_default(), options.algorithm.unwrap_or_default());
    check_grid(options, grid)?;
    check_algorithm(options, grid, algorithm)?;
    let shape = shape(options)?;
    let sizes = match (&shape, grid.in_rows()) {
        (Some(ShapeSource::Word(word)), Some(tiling)) => word_sizes(word, &tiling, options.size)?,
        _ => options.size.unwrap_or(Sizes::default_for(grid)),
    };
    let series = Series {
        grid,
        sizes,
        count: options.count.unwrap_or(1).into(),
        difficulty: options.difficulty.unwrap_or(Difficulty::Medium),
        algorithm,
        ends: options.ends.unwrap_or(match options.text.as_deref().map(get_base_direction) {
            None => EndsKind::TopBottom,
            Some(Direction::Rtl) => EndsKind::RightLeft,
            Some(_) => EndsKind::LeftRight,
        }),
        seed: options.seed.unwrap_or_else(clock_seed),
    };
    if series.sizes.is_range() && series.count == 1 {
        return Err(Failure::option("a range in --size needs a --count of at least 2"));
    }
    Ok(Source::New { series, shape, is_seed_from_clock: options.seed.is_none() })
}

/// Checks that the size and the shape are of a kind that `grid` takes.
fn check_grid(options: &NewMazes, grid: GridKind) -> Result<(), Failure> {
    let is_round = grid == GridKind::Round;
    refuse(
        &[
            ("--shape", is_round && options.shape.is_some()),
            ("--text", is_round && options.text.is_some()),
        ],
        "needs a --grid of square, hex or triangle: rings fill only a whole circle",
    )?;
    match options.size {
        Some(Sizes::Rows(..)) if is_round => Err(Failure::option(
            "--grid round has no columns or rows: give a number of rings, such as --size 12",
        )),
        Some(Sizes::Rings(..)) if !is_round => Err(Failure::option(
            "--size needs COLUMNSxROWS, such as 20x26: one number gives the rings of --grid round",
        )),
        _ => Ok(()),
    }
}

fn check_algorithm(
    options: &NewMazes,
    grid: GridKind,
    algorithm: Algorithm,
) -> Result<(), Failure> {
    let obstacles = [
        (format!("--grid {}", grid.name()), grid != GridKind::Square),
        ("--shape".to_owned(), options.shape.is_some()),
        ("--text".to_owned(), options.text.is_some()),
    ];
    let obstacle = obstacles.iter().find(|(_, is_given)| *is_given && !algorithm.fills_shapes());
    let Some((obstacle, _)) = obstacle else { return Ok(()) };
    let able = Algorithm::ALL.iter().filter(|algorithm| algorithm.fills_shapes());
    let able: Vec<&str> = able.map(|algorithm| algorithm.name()).collect();
    Err(Failure::option(format!(
        "--algorithm {} fills only rectangles of squares: with {obstacle}, use one of {}",
        algorithm.name(),
        able.join(", ")
    )))
}

fn shape(options: &NewMazes) -> Result<Option<ShapeSource>, Failure> {
    let built_in = options.shape.as_deref().and_then(Path::to_str).and_then(BuiltIn::named);
    let Some(path) = options.shape.clone().filter(|_| built_in.is_none()) else {
        refuse(
            &[("--shape-part", options.shape_part.is_some())],
            "needs a picture as the --shape",
        )?;
        let word = options.text.as_deref().map(word).transpose()?;
        return Ok(built_in.map(ShapeSource::BuiltIn).or(word.map(ShapeSource::Word)));
    };
    // A bare word that names no file is more likely a mistaken name than a missing picture.
    if path.extension().is_none() && path.components().count() <= 1 && !path.exists() {
        return Err(Failure::option(format!(
            "--shape needs heart, star, circle, diamond or a picture file, not {path:?}: for the \
             shape of a word, use --text"
        )));
    }
    Ok(Some(ShapeSource::Picture { path, part: options.shape_part }))
}

fn word(text: &str) -> Result<Word, Failure> {
    let line = Typeface::bold().set(text);
    if let Some(missing) = missing_characters(&line) {
        return Err(Failure::option(format!(
            "the font lacks {missing} of the --text: draw it in a picture, and give that as --shape"
        )));
    }
    Word::new(&line).ok_or_else(|| Failure::option("the --text is blank"))
}

/// The sizes that were `given`, if `word` can be read at them, or else one that suits it.
fn word_sizes(word: &Word, tiling: &AnyTiling, given: Option<Sizes>) -> Result<Sizes, Failure> {
    let least = word.least_size(tiling);
    if least.width.max(least.height) > LONGEST_SIDE {
        return Err(Failure::option(format!(
            "the --text is too long: it needs a size of {}, and the limit is {LONGEST_SIDE} a side",
            MazeSize::Rows(least)
        )));
    }
    match given {
        Some(Sizes::Rows(first, _)) if first.width < least.width || first.height < least.height => {
            Err(Failure::option(format!(
                "the --text cannot be read at --size {}: give at least {}, or leave --size out",
                MazeSize::Rows(first),
                MazeSize::Rows(least)
            )))
        }
        _ => Ok(given.unwrap_or_else(|| word.suitable_size(tiling).into())),
    }
}
