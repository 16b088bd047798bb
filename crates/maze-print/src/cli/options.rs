//! The options as given, each checked alone. Their doc comments are the help.

use crate::book::{Language, Palette, PerPage};
use crate::paper::{self, PaperChoice};
use crate::puzzle::EndsKind;
use crate::series::Levels;
use crate::shape::Part;
use crate::sizes::Sizes;
use crate::tiling::GridKind;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap_complete::Shell;
use laberinto::Algorithm;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use unicode_normalization::UnicodeNormalization;

pub const MAX_MAZES: u16 = 1000;
const MAX_NOTICE_LENGTH: usize = 2000;
const MAX_TITLE_LENGTH: usize = 500;
pub const MAX_TEXT_LENGTH: usize = 40;

const EXAMPLES: &str = "\
Examples:
  maze-print -o sheet.pdf --size 8x10 --difficulty easy --start 🐭 --goal 🏠 --name-line
  maze-print --example-book > book.toml
  maze-print -o book.pdf --book book.toml --cover cover.pdf
  maze-print -o book.pdf --count 40 --size 10x13..30x39 --paper 6x9in --seed 7
  maze-print -o fox.png --shape 🦊 --size 30x30 --colour
  maze-print -o target.pdf --grid round --size 12 --ends centre
  maze-print -o name.pdf --text EMMA --grid hex
  maze-print -o class.pdf --names class.txt --difficulty easy --answers key.pdf
  maze-print -o plot.svg --size 12x12 --room 8mm --wall 1mm --no-arrows
  maze-print -o mine.pdf one.mze two.mze

Exit status: 0 for success, 1 for a bad file, 2 for a bad option.
Emoji are from Twemoji, under the licence CC BY 4.0.";

/// Puts mazes on pages: a worksheet or a book as PDF, or one maze as a picture.
#[derive(Debug, clap::Parser)]
#[command(name = "maze-print", version, no_binary_name = true, after_help = EXAMPLES)]
#[command(bin_name = "maze-print", arg_required_else_help = true)]
pub struct Options {
    /// What to write: a .pdf, or one maze as .png, .svg, .json or .mze
    #[arg(short, long, value_name = "FILE", required = true)]
    pub output: Option<PathBuf>,

    /// Mazes to print in place of new ones: .mze files, or tiles as .txt
    #[arg(value_name = "MAZE")]
    pub files: Vec<PathBuf>,

    /// Make the whole book that a TOML file describes
    #[arg(long, value_name = "FILE", conflicts_with = "files")]
    pub book: Option<PathBuf>,

    /// Make a sheet in the shape of each name in a text file, which has one on each line
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["files", "book", "cover", "author", "copyright", "per_page"])]
    #[arg(conflicts_with_all = ["size", "count", "shape", "shape_part", "text"])]
    pub names: Option<PathBuf>,

    /// Write the answers apart, as a .pdf
    #[arg(long, value_name = "FILE", conflicts_with = "no_answers")]
    pub answers: Option<PathBuf>,

    /// Also write the book's cover, as a .pdf for the printer
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,

    /// Print a book file to start from
    #[arg(long, exclusive = true)]
    pub example_book: bool,

    /// Draw the route in a .png or .svg
    #[arg(long)]
    pub solution: bool,

    /// The exact size of a room in a .svg, such as 8mm
    #[arg(long, value_name = "LENGTH", value_parser = length(0.5, 500.0), conflicts_with = "paper")]
    pub room: Option<f64>,

    /// The exact width of a wall in a .svg, such as 1mm
    #[arg(long, value_name = "LENGTH", value_parser = length(0.01, 50.0))]
    pub wall: Option<f64>,

    /// Print completions for bash, zsh, fish, powershell or elvish
    #[arg(long, value_name = "SHELL", exclusive = true, hide_possible_values = true)]
    pub completions: Option<Shell>,

    #[command(flatten)]
    pub keys: Keys,
}

// The options that are also the keys of a book file.
#[derive(Clone, Debug, clap::Parser)]
#[command(no_binary_name = true)]
pub struct Keys {
    #[command(flatten)]
    pub new_mazes: NewMazes,

    #[command(flatten)]
    pub ends: EndKeys,

    #[command(flatten)]
    pub pages: Pages,

    #[command(flatten)]
    pub book: BookKeys,
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "New mazes")]
pub struct NewMazes {
    /// square (default), hex, triangle or round
    #[arg(long, hide_possible_values = true)]
    pub grid: Option<GridKind>,

    /// COLUMNSxROWS (20x26 for squares), the rings of a round maze, or a range such as 10x13..30x39
    #[arg(long)]
    pub size: Option<Sizes>,

    /// How many, from 1 to 1000 (default: 1, or as many as the longest list)
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_MAZES)))]
    pub count: Option<u16>,

    /// easy, medium (default), hard, or a range such as easy..hard
    #[arg(long, value_name = "LEVEL")]
    pub difficulty: Option<Levels>,

    /// backtracker (default), kruskal, prim, wilson, sidewinder or division
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    pub algorithm: Option<Algorithm>,

    /// top-bottom (default), left-right, or centre for a goal in the middle
    #[arg(long, hide_possible_values = true)]
    pub ends: Option<EndsKind>,

    /// heart, star, circle, diamond, an emoji, or a PNG, JPEG or SVG file. Repeat it for a list
    #[arg(long)]
    pub shape: Vec<PathBuf>,

    /// Which part of the picture is the shape: dark, light or opaque
    #[arg(long, value_name = "PART", hide_possible_values = true)]
    pub shape_part: Option<Part>,

    /// A word or a number to be the shape. Repeat it for a list
    #[arg(long, value_name = "WORD", value_parser = words(MAX_TEXT_LENGTH), conflicts_with = "shape")]
    pub text: Vec<String>,

    /// Leave out the pale picture of the shape, which lies under the walls
    #[arg(long)]
    pub no_picture: bool,

    /// Any signed 64-bit integer (default: the clock, shown on stderr)
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<i64>,
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "The two ends")]
pub struct EndKeys {
    /// An emoji, or a PNG, JPEG or SVG file, to draw at the entrance. Repeat it for a list
    #[arg(long, value_name = "PICTURE")]
    pub start: Vec<PathBuf>,

    /// The same, at the exit
    #[arg(long, value_name = "PICTURE")]
    pub goal: Vec<PathBuf>,

    /// Leave out the arrows, and the mark of an end inside the maze
    #[arg(long)]
    pub no_arrows: bool,
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Pages of a PDF")]
pub struct Pages {
    /// Printed above the puzzles
    #[arg(long, value_name = "TEXT", value_parser = lines(MAX_TITLE_LENGTH))]
    pub title: Option<String>,

    /// Printed under the title, to say what to do
    #[arg(long, value_name = "TEXT", value_parser = lines(MAX_TITLE_LENGTH))]
    pub subtitle: Option<String>,

    /// Add lines for the name and the date
    #[arg(long)]
    pub name_line: bool,

    /// Puzzles on a page: 1 (default), 2, 4 or 6
    #[arg(long, value_name = "N", hide_possible_values = true)]
    pub per_page: Option<PerPage>,
}

// In a book file, these stand only at the top.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "The whole book")]
pub struct BookKeys {
    /// a4 (default), a5, a3, letter, or a size such as 6x9in or 148x210mm
    #[arg(long)]
    pub paper: Option<PaperChoice>,

    /// A .ttf, .otf or .ttc font for your own texts and emoji
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,

    /// Print pictures and answers in colour, not in grey
    #[arg(long, alias = "color")]
    pub colour: bool,

    /// Leave out the pages of answers
    #[arg(long)]
    pub no_answers: bool,

    /// The language of the printed words: en (default) or es
    #[arg(long, hide_possible_values = true)]
    pub lang: Option<Language>,

    /// For the cover and the title page, which this adds
    #[arg(long, value_name = "NAME", value_parser = lines(MAX_TITLE_LENGTH))]
    pub author: Option<String>,

    /// For the copyright page, which this adds
    #[arg(long, value_name = "TEXT", value_parser = lines(MAX_NOTICE_LENGTH))]
    pub copyright: Option<String>,

    /// For the back of the cover
    #[arg(long, value_name = "TEXT", value_parser = lines(MAX_NOTICE_LENGTH))]
    pub blurb: Option<String>,

    /// blue (default), green, red or purple
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    pub cover_colour: Option<Palette>,

    /// The number of the maze on the cover and the title page
    #[arg(long, value_name = "N")]
    pub cover_maze: Option<NonZeroUsize>,
}

impl Keys {
    /// How many new mazes they ask for.
    pub fn count(&self) -> usize {
        let Self { new_mazes: NewMazes { count, shape, text, .. }, ends, .. } = self;
        let lists = [shape.len(), text.len(), ends.start.len(), ends.goal.len()];
        count.map_or(lists.into_iter().fold(1, usize::max), usize::from)
    }
}

/// The word that an option takes for this `choice`.
pub fn name_of(choice: impl clap::ValueEnum) -> String {
    choice.to_possible_value().expect("the user can choose it").get_name().into()
}

/// Reads one of `all` by its `name`.
fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&choice| name(choice) == text).ok_or("unknown name")
    })
}

/// Reads a length of `least` to `most` millimetres.
fn length(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let length = paper::length(text).ok_or("give a number and mm, cm or in, such as 1.5mm")?;
        let is_allowed = (least..=most).contains(&length);
        is_allowed.then_some(length).ok_or_else(|| format!("it must be {least} to {most} mm"))
    }
}

/// Reads a text of at most `limit` characters, with one space for each run of spaces or control
/// characters. Its line breaks stay.
fn lines(limit: usize) -> impl Fn(&str) -> Result<String, String> + Clone {
    move |text| {
        // An accent may be typed as part of its letter or after it, and a title is part of a seed.
        let text: String = text.replace("\r\n", "\n").nfc().collect();
        if text.chars().count() > limit {
            return Err(format!("it may have at most {limit} characters"));
        }
        Ok(text.lines().map(single_spaced).collect::<Vec<_>>().join("\n").trim().to_owned())
    }
}

/// The same, in one line.
pub fn words(limit: usize) -> impl Fn(&str) -> Result<String, String> + Clone {
    move |text| Ok(single_spaced(&without_skin_tones(&lines(limit)(text)?)))
}

fn single_spaced(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The skin tone of an emoji is no part of a seed.
pub fn without_skin_tones(text: &str) -> String {
    let text = text.replace(|it| ('\u{1f3fb}'..='\u{1f3ff}').contains(&it), "");
    lines(usize::MAX)(&text).expect("there is no limit")
}
