//! What the options ask for together. An option that would have no effect is a mistake.

use super::failure::Failure;
use super::inputs;
use super::options::Options;
use super::source::Source;
use crate::book::{Book, Design};
use crate::drawing::{Scale, Style};
use crate::paper::Paper;
use crate::puzzle::EndsKind;
use crate::tiling::GridKind;
use crate::typeface::{character_name, Line, Typeface};
use std::path::{Path, PathBuf};

/// How many missing characters a message names.
const MOST_NAMED: usize = 5;

pub struct Request {
    pub source: Source,
    pub product: Product,
    pub output: PathBuf,
}

/// What is made of the mazes.
pub enum Product {
    Pdf(Box<Book>),
    Png(Scale, Style),
    Svg(Scale, Style),
    Json,
    Mze,
}

impl Request {
    pub fn new(options: Options, clock_seed: impl FnOnce() -> i64) -> Result<Self, Failure> {
        let source = Source::new(&options, clock_seed)?;
        let output = options.output.clone().expect("only --completions goes without -o");
        let product = product(&options, &output, &source)?;
        Ok(Self { source, product, output })
    }
}

fn product(options: &Options, output: &Path, source: &Source) -> Result<Product, Failure> {
    let default_paper = if source.is_wide_word() { Paper::A4.turned() } else { Paper::A4 };
    let paper = options.paper.unwrap_or(default_paper);
    let scale = options.room.map_or(Scale::Within(paper.printable()), Scale::Room);
    let style = Style {
        wall: options.wall,
        with_route: options.solution,
        with_marks: !options.no_arrows,
        ..Style::PUZZLE
    };
    let extension = extension(output);
    let product = match extension.as_str() {
        "pdf" => Product::Pdf(Box::new(book(options, paper, style, source)?)),
        "png" => Product::Png(scale, style),
        "svg" => Product::Svg(scale, style),
        "json" => Product::Json,
        "mze" => Product::Mze,
        _ => {
            return Err(Failure::option(format!(
                "-o {output:?} must end in .pdf, .png, .svg, .json or .mze"
            )));
        }
    };
    if !matches!(product, Product::Svg(..)) {
        let exact_sizes = [("--room", options.room.is_some()), ("--wall", options.wall.is_some())];
        refuse(&exact_sizes, "needs a .svg, which a plotter or a cutter takes at its exact size")?;
    }
    if matches!(product, Product::Json | Product::Mze) {
        let for_drawings = [
            ("--paper", options.paper.is_some()),
            ("--solution", options.solution),
            ("--no-arrows", options.no_arrows),
        ];
        refuse(&for_drawings, &format!("has no effect on a .{extension} file"))?;
    }
    if matches!(product, Product::Mze) {
        check_mze(options, output)?;
    }
    if !matches!(product, Product::Pdf(_)) {
        check_single_maze(options, source)?;
    }
    Ok(product)
}

fn check_mze(options: &Options, output: &Path) -> Result<(), Failure> {
    if let Some(input) = options.files.iter().find(|path| !inputs::is_tiles(path)) {
        // This is what the shell makes of `-o *.mze`.
        return Err(Failure::option(format!(
            "-o {output:?} would become a mere copy of {input:?}: to print mazes, name a .pdf \
             after -o"
        )));
    }
    let grid = options.new_mazes.grid.unwrap_or_default();
    refuse(
        &[(&format!("--grid {}", grid.name()), grid != GridKind::Square)],
        "does not fit in a .mze file, which holds only square rooms: a .json holds any maze",
    )?;
    refuse(
        &[("--ends centre", options.new_mazes.ends == Some(EndsKind::Centre))],
        "does not fit in a .mze file, whose ends are two gaps in the border: a .json holds any maze",
    )
}

fn check_single_maze(options: &Options, source: &Source) -> Result<(), Failure> {
    let pages = &options.pages;
    let for_pdf = [
        ("more than one maze", source.count() > 1),
        ("--title", pages.title.is_some()),
        ("--font", pages.font.is_some()),
        ("--per-page", pages.per_page.is_some()),
        ("--no-answers", pages.no_answers),
        ("--lang", pages.lang.is_some()),
    ];
    refuse(&for_pdf, "needs a .pdf: the other formats hold one maze and nothing else")
}

fn book(options: &Options, paper: Paper, style: Style, source: &Source) -> Result<Book, Failure> {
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
        style,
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
    match missing_characters(&typeface.set(title)) {
        None => Ok(typeface),
        Some(missing) => Err(Failure::option(format!(
            "the font lacks {missing} of the --title: name another with --font FILE"
        ))),
    }
}

/// The names of the characters of `line` that no font has, if there are any.
pub fn missing_characters(line: &Line) -> Option<String> {
    let missing = line.missing_characters();
    let names: Vec<String> = missing.iter().copied().take(MOST_NAMED).map(character_name).collect();
    let more = if missing.len() > MOST_NAMED { " and more" } else { "" };
    (!missing.is_empty()).then(|| names.join(", ") + more)
}

/// The ending of the name in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Fails with `reason` if any of `options`, each a name and whether it was given, was given.
pub fn refuse(options: &[(&str, bool)], reason: &str) -> Result<(), Failure> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |(name, _)| Err(Failure::option(format!("{name} {reason}"))))
}
