//! What the options ask for together. An option that would have no effect is a mistake.

use super::failure::Failure;
use super::options::{NewMazes, Options};
use crate::book::{Book, Design};
use crate::paper::Paper;
use crate::series::Series;
use crate::sizes::Sizes;
use laberinto::{Algorithm, Difficulty};
use std::path::{Path, PathBuf};

pub struct Request {
    pub source: Source,
    pub product: Product,
    pub output: PathBuf,
}

/// Where the mazes come from.
pub enum Source {
    Files(Vec<PathBuf>),
    /// The `shape` is a built-in name or a file.
    New {
        series: Series,
        shape: Option<PathBuf>,
        is_seed_from_clock: bool,
    },
}

/// What is made of them.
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
        let product = product(&options, &source)?;
        Ok(Self { source, product, output: options.output })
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
            Self::New { shape, .. } => shape.as_slice(),
        }
    }
}

fn files(options: &Options) -> Result<Source, Failure> {
    let NewMazes { size, count, difficulty, algorithm, shape, seed } = &options.new_mazes;
    let for_new_mazes = [
        ("--size", size.is_some()),
        ("--count", count.is_some()),
        ("--difficulty", difficulty.is_some()),
        ("--algorithm", algorithm.is_some()),
        ("--shape", shape.is_some()),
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
    Ok(Source::New { series, shape: options.shape.clone(), is_seed_from_clock })
}

fn product(options: &Options, source: &Source) -> Result<Product, Failure> {
    let paper = options.paper.unwrap_or(Paper::A4);
    let drawing = Drawing { paper, with_route: options.solution };
    let single = match extension(&options.output).as_str() {
        "pdf" => return book(options, paper, source).map(|book| Product::Pdf(Box::new(book))),
        "png" => Product::Png(drawing),
        "svg" => Product::Svg(drawing),
        "mze" => {
            let unused = [("--paper", options.paper.is_some()), ("--solution", options.solution)];
            refuse(&unused, "has no effect on a .mze file")?;
            Product::Mze
        }
        _ => {
            let name = &options.output;
            return Err(Failure::option(format!(
                "-o {name:?} must end in .pdf, .png, .svg or .mze"
            )));
        }
    };
    let pages = &options.pages;
    let for_pdf = [
        ("more than one maze", source.count() > 1),
        ("--title", pages.title.is_some()),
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
    let design = Design {
        paper,
        per_page: options.pages.per_page.unwrap_or_default(),
        title: options.pages.title.clone().unwrap_or_default(),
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

/// The ending of the name in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Fails with `reason` if any of `options`, each a name and whether it was given, was given.
fn refuse(options: &[(&str, bool)], reason: &str) -> Result<(), Failure> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |(name, _)| Err(Failure::option(format!("{name} {reason}"))))
}
