//! What the options ask for together. An option that would have no effect is a mistake.

use super::failure::Failure;
use super::inputs;
use super::options::{NewMazes, Options};
use crate::book::{Book, Design};
use crate::paper::Paper;
use crate::series::Series;
use crate::shape::{BuiltIn, Part};
use crate::sizes::Sizes;
use crate::typeface::{character_name, Typeface};
use laberinto::{Algorithm, Difficulty};
use std::path::{Path, PathBuf};

/// How many missing characters a message names.
const MOST_NAMED: usize = 5;

pub struct Request {
    pub source: Source,
    pub product: Product,
    pub output: PathBuf,
}

/// Where the mazes come from.
pub enum Source {
    Files(Vec<PathBuf>),
    New { series: Series, shape: Option<Shape>, is_seed_from_clock: bool },
}

/// What new mazes fill, in place of a rectangle.
pub enum Shape {
    BuiltIn(BuiltIn),
    Picture { path: PathBuf, part: Option<Part> },
}

/// What is made of the mazes.
pub enum Product {
    Pdf(Box<Book>),
    Png(Drawing),
    Svg(Drawing),
    Mze,
}

/// How a single maze is drawn.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub paper: Paper,
    pub with_route: bool,
}

impl Request {
    pub fn new(options: Options, clock_seed: impl FnOnce() -> i64) -> Result<Self, Failure> {
        let source = if options.files.is_empty() {
            new_mazes(&options.new_mazes, clock_seed)?
        } else {
            files(&options)?
        };
        let output = options.output.clone().expect("only --completions goes without -o");
        let product = product(&options, &output, &source)?;
        Ok(Self { source, product, output })
    }
}

impl Source {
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
                shape.as_ref().and_then(Shape::path).map_or(&[], std::slice::from_ref)
            }
        }
    }
}

impl Shape {
    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Picture { path, .. } => Some(path),
        }
    }
}

fn files(options: &Options) -> Result<Source, Failure> {
    let NewMazes { size, count, difficulty, algorithm, shape, shape_part, seed } =
        &options.new_mazes;
    let for_new_mazes = [
        ("--size", size.is_some()),
        ("--count", count.is_some()),
        ("--difficulty", difficulty.is_some()),
        ("--algorithm", algorithm.is_some()),
        ("--shape", shape.is_some()),
        ("--shape-part", shape_part.is_some()),
        ("--seed", seed.is_some()),
    ];
    let advice =
        options.pages.title.as_ref().map_or("", |_| " (a title of several words needs quotes)");
    let first = &options.files[0];
    refuse(&for_new_mazes, &format!("is for new mazes, but {first:?} names a maze file{advice}"))?;
    Ok(Source::Files(options.files.clone()))
}

fn new_mazes(options: &NewMazes, clock_seed: impl FnOnce() -> i64) -> Result<Source, Failure> {
    let series = Series {
        sizes: options.size.unwrap_or(Sizes::DEFAULT),
        count: options.count.unwrap_or(1).into(),
        difficulty: options.difficulty.unwrap_or(Difficulty::Medium),
        algorithm: options.algorithm.unwrap_or_default(),
        seed: options.seed.unwrap_or_else(clock_seed),
    };
    if series.sizes.is_range() && series.count == 1 {
        return Err(Failure::option("a range in --size needs a --count of at least 2"));
    }
    if options.shape.is_some() && !series.algorithm.fills_shapes() {
        let able = Algorithm::ALL.iter().filter(|algorithm| algorithm.fills_shapes());
        let able: Vec<&str> = able.map(|algorithm| algorithm.name()).collect();
        return Err(Failure::option(format!(
            "--algorithm {} fills only rectangles: with --shape, use one of {}",
            series.algorithm.name(),
            able.join(", ")
        )));
    }
    let is_seed_from_clock = options.seed.is_none();
    Ok(Source::New { series, shape: shape(options)?, is_seed_from_clock })
}

fn shape(options: &NewMazes) -> Result<Option<Shape>, Failure> {
    let built_in = options.shape.as_deref().and_then(Path::to_str).and_then(BuiltIn::named);
    let Some(path) = options.shape.clone().filter(|_| built_in.is_none()) else {
        refuse(
            &[("--shape-part", options.shape_part.is_some())],
            "needs a picture as the --shape",
        )?;
        return Ok(built_in.map(Shape::BuiltIn));
    };
    // A bare word that names no file is more likely a mistaken name than a missing picture.
    if path.extension().is_none() && path.components().count() <= 1 && !path.exists() {
        return Err(Failure::option(format!(
            "--shape needs heart, star, circle, diamond or a picture file, not {path:?}"
        )));
    }
    Ok(Some(Shape::Picture { path, part: options.shape_part }))
}

fn product(options: &Options, output: &Path, source: &Source) -> Result<Product, Failure> {
    let paper = options.paper.unwrap_or(Paper::A4);
    let drawing = Drawing { paper, with_route: options.solution };
    let single = match extension(output).as_str() {
        "pdf" => return book(options, paper, source).map(|book| Product::Pdf(Box::new(book))),
        "png" => Product::Png(drawing),
        "svg" => Product::Svg(drawing),
        "mze" => {
            let unused = [("--paper", options.paper.is_some()), ("--solution", options.solution)];
            refuse(&unused, "has no effect on a .mze file")?;
            if let Some(input) = options.files.iter().find(|path| !inputs::is_tiles(path)) {
                // This is what the shell makes of `-o *.mze`.
                return Err(Failure::option(format!(
                    "-o {output:?} would become a mere copy of {input:?}: to print mazes, name a \
                     .pdf after -o"
                )));
            }
            Product::Mze
        }
        _ => {
            return Err(Failure::option(format!(
                "-o {output:?} must end in .pdf, .png, .svg or .mze"
            )));
        }
    };
    let pages = &options.pages;
    let for_pdf = [
        ("more than one maze", source.count() > 1),
        ("--title", pages.title.is_some()),
        ("--font", pages.font.is_some()),
        ("--per-page", pages.per_page.is_some()),
        ("--no-answers", pages.no_answers),
        ("--lang", pages.lang.is_some()),
    ];
    refuse(&for_pdf, "needs a .pdf: the other formats hold one maze and nothing else")?;
    Ok(single)
}

fn book(options: &Options, paper: Paper, source: &Source) -> Result<Book, Failure> {
    refuse(
        &[("--solution", options.solution)],
        "is for a .png or .svg: a PDF has pages of answers",
    )?;
    let title = options.pages.title.clone().unwrap_or_default();
    let design = Design {
        paper,
        per_page: options.pages.per_page.unwrap_or_default(),
        title_typeface: title_typeface(&title, options.pages.font.as_deref())?,
        title,
        language: options.pages.lang.unwrap_or_default(),
        with_answers: !options.pages.no_answers,
        difficulty: match source {
            Source::Files(_) => None,
            Source::New { series, .. } => Some(series.difficulty),
        },
    };
    Book::new(design, source.count()).ok_or_else(|| {
        Failure::option("the --paper is too small for so many mazes on a page: lower --per-page")
    })
}

/// The typeface for `title`, which must have all of its characters.
fn title_typeface(title: &str, font: Option<&Path>) -> Result<Typeface, Failure> {
    refuse(&[("--font", font.is_some() && title.is_empty())], "needs a --title")?;
    let typeface = match font {
        Some(path) => Typeface::bold().preferring(inputs::font(path)?),
        None => Typeface::bold(),
    };
    let missing = typeface.set(title).missing_characters();
    if missing.is_empty() {
        return Ok(typeface);
    }
    let names: Vec<String> = missing.iter().copied().take(MOST_NAMED).map(character_name).collect();
    let more = if missing.len() > MOST_NAMED { " and more" } else { "" };
    Err(Failure::option(format!(
        "the font lacks {}{more} of the --title: name another with --font FILE",
        names.join(", ")
    )))
}

/// The ending of the name in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Fails with `reason` if any of `options`, each a name and whether it was given, was given.
fn refuse(options: &[(&str, bool)], reason: &str) -> Result<(), Failure> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |(name, _)| Err(Failure::option(format!("{name} {reason}"))))
}
