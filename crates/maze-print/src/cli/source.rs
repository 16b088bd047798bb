//! Which mazes a section asks for.

use super::description::Table;
use super::failure::{missing_characters, refuse, Failure};
use super::options::NewMazes;
use super::origin::Origin;
use crate::puzzle::EndsKind;
use crate::series::{Levels, Series};
use crate::shape::{BuiltIn, Part, Word};
use crate::sizes::{MazeSize, Sizes, LONGEST_SIDE};
use crate::tiling::{AnyTiling, GridKind};
use crate::typeface::Typeface;
use laberinto::Algorithm;
use std::path::{Path, PathBuf};
use unicode_bidi::{get_base_direction, Direction};

/// Where the mazes come from.
pub enum Source {
    Files(Vec<PathBuf>),
    New { series: Series, shape: Option<ShapeSource> },
}

/// What new mazes fill, in place of a rectangle.
pub enum ShapeSource {
    BuiltIn(BuiltIn),
    Picture { path: PathBuf, part: Option<Part> },
    Word(Word),
}

impl Source {
    /// The maze `files` if there are any, or else the new mazes of a `section`.
    pub fn new(section: &Table, files: &[PathBuf], clock_seed: i64) -> Result<Self, Failure> {
        if files.is_empty() {
            new_mazes(section, clock_seed).map_err(|failure| section.origin.locate(failure))
        } else {
            Ok(Self::Files(files.to_vec()))
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Files(paths) => paths.len(),
            Self::New { series, .. } => series.count,
        }
    }

    pub fn is_wide_word(&self) -> bool {
        matches!(self, Self::New { shape: Some(ShapeSource::Word(word)), .. } if word.is_wide())
    }
}

fn new_mazes(section: &Table, clock_seed: i64) -> Result<Source, Failure> {
    let options = &section.keys.new_mazes;
    let (grid, algorithm) =
        (options.grid.unwrap_or_default(), options.algorithm.unwrap_or_default());
    check_grid(options, grid)?;
    check_algorithm(options, grid, algorithm)?;
    let shape = shape(options, &section.origin)?;
    let sizes = match (&shape, grid.in_rows()) {
        (Some(ShapeSource::Word(word)), Some(tiling)) => word_sizes(word, &tiling, options.size)?,
        _ => options.size.unwrap_or(Sizes::default_for(grid)),
    };
    let series = Series {
        grid,
        sizes,
        count: options.count.unwrap_or(1).into(),
        levels: options.difficulty.unwrap_or(Levels::MEDIUM),
        algorithm,
        ends: options.ends.unwrap_or(match options.text.as_deref().map(get_base_direction) {
            None => EndsKind::TopBottom,
            Some(Direction::Rtl) => EndsKind::RightLeft,
            Some(_) => EndsKind::LeftRight,
        }),
        seed: options.seed.unwrap_or(clock_seed).wrapping_add(section.seed_offset),
    };
    let ranges = [("size", series.sizes.is_range()), ("difficulty", series.levels.is_range())];
    if let Some((key, _)) = ranges.into_iter().find(|&(_, is_range)| is_range && series.count == 1)
    {
        let cause = format!("a range in --{key} needs a --count of at least 2");
        return Err(Failure::option(&[key, "count"], cause));
    }
    Ok(Source::New { series, shape })
}

/// Checks that the size and the shape are of a kind that `grid` takes.
fn check_grid(options: &NewMazes, grid: GridKind) -> Result<(), Failure> {
    let is_round = grid == GridKind::Round;
    refuse(
        &[
            ("shape", is_round && options.shape.is_some()),
            ("text", is_round && options.text.is_some()),
        ],
        "needs a --grid of square, hex or triangle: rings fill only a whole circle",
    )?;
    match options.size {
        Some(Sizes::Rows(..)) if is_round => Err(Failure::option(
            &["size"],
            "--size needs a number of rings, such as 12: --grid round has no columns or rows",
        )),
        Some(Sizes::Rings(..)) if !is_round => Err(Failure::option(
            &["size"],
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
    Err(Failure::option(
        &["algorithm"],
        format!(
            "--algorithm {} fills only rectangles of squares: with {obstacle}, use one of {}",
            algorithm.name(),
            able.join(", ")
        ),
    ))
}

fn shape(options: &NewMazes, origin: &Origin) -> Result<Option<ShapeSource>, Failure> {
    let built_in = options.shape.as_deref().and_then(Path::to_str).and_then(BuiltIn::named);
    let Some(path) = options.shape.clone().filter(|_| built_in.is_none()) else {
        refuse(&[("shape-part", options.shape_part.is_some())], "needs a picture as the --shape")?;
        let word = options.text.as_deref().map(word).transpose()?;
        return Ok(built_in.map(ShapeSource::BuiltIn).or(word.map(ShapeSource::Word)));
    };
    // A bare word that names no file is more likely a mistaken name than a missing picture.
    let file = origin.path("shape", &path);
    if path.extension().is_none() && path.components().count() <= 1 && !file.exists() {
        return Err(Failure::option(
            &["shape"],
            format!(
            "--shape needs heart, star, circle, diamond or a picture file, not {path:?}: for the \
             shape of a word, use --text"
        ),
        ));
    }
    Ok(Some(ShapeSource::Picture { path: file, part: options.shape_part }))
}

fn word(text: &str) -> Result<Word, Failure> {
    let line = Typeface::bold_without_emoji().set(text);
    if let Some(missing) = missing_characters(&line) {
        return Err(Failure::option(
            &["text"],
            format!(
            "the font lacks {missing} of the --text: draw it in a picture, and give that as --shape"
        ),
        ));
    }
    Word::new(&line).ok_or_else(|| Failure::option(&["text"], "the --text is blank"))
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
