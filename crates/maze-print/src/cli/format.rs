//! What kind of file is asked for. An option that would have no effect on it is a mistake.

use super::failure::{refuse, Failure};
use super::inputs::{self, extension};
use super::options::{BookKeys, Keys, Options};
use crate::puzzle::EndsKind;
use crate::tiling::GridKind;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Png,
    Svg,
    Json,
    Mze,
}

impl Format {
    /// The format of `output`, if all the `options` suit it.
    pub fn of(output: &Path, options: &Options) -> Result<Self, Failure> {
        let (extension, keys) = (extension(output), &options.keys);
        let format = match extension.as_str() {
            "pdf" => Self::Pdf,
            "png" => Self::Png,
            "svg" => Self::Svg,
            "json" => Self::Json,
            "mze" => Self::Mze,
            _ => {
                return Err(Failure::option(format!(
                    "-o {output:?} must end in .pdf, .png, .svg, .json or .mze"
                )));
            }
        };
        if format != Self::Svg {
            let exact_sizes =
                [("--room", options.room.is_some()), ("--wall", options.wall.is_some())];
            refuse(
                &exact_sizes,
                "needs a .svg, which a plotter or a cutter takes at its exact size",
            )?;
        }
        if matches!(format, Self::Json | Self::Mze) {
            let for_drawings = [
                ("--paper", keys.book.paper.is_some()),
                ("--solution", options.solution),
                ("--no-arrows", keys.ends.no_arrows),
                ("--start", keys.ends.start.is_some()),
                ("--goal", keys.ends.goal.is_some()),
            ];
            refuse(&for_drawings, &format!("has no effect on a .{extension} file"))?;
        }
        if format == Self::Mze {
            check_mze(options, output)?;
        }
        if format == Self::Pdf {
            check_pdf(options)?;
        } else {
            check_single_maze(options)?;
        }
        Ok(format)
    }
}

fn check_mze(options: &Options, output: &Path) -> Result<(), Failure> {
    if let Some(input) = options.files.iter().find(|path| !inputs::is_tiles(path)) {
        // This is what the shell makes of `-o *.mze`.
        return Err(Failure::option(format!(
            "-o {output:?} would become a mere copy of {input:?}: to print mazes, name a .pdf \
             after -o"
        )));
    }
    let grid = options.keys.new_mazes.grid.unwrap_or_default();
    refuse(
        &[(&format!("--grid {}", grid.name()), grid != GridKind::Square)],
        "does not fit in a .mze file, which holds only square rooms: a .json holds any maze",
    )?;
    refuse(
        &[("--ends centre", options.keys.new_mazes.ends == Some(EndsKind::Centre))],
        "does not fit in a .mze file, whose ends are two gaps in the border: a .json holds any maze",
    )
}

fn check_pdf(options: &Options) -> Result<(), Failure> {
    refuse(
        &[("--solution", options.solution)],
        "is for a .png or .svg: a PDF has pages of answers",
    )?;
    match &options.cover {
        Some(cover) if extension(cover) != "pdf" => {
            Err(Failure::option(format!("--cover {cover:?} must end in .pdf")))
        }
        Some(_) => Ok(()),
        None => refuse(&for_cover(&options.keys.book), "needs a --cover"),
    }
}

fn check_single_maze(options: &Options) -> Result<(), Failure> {
    let Keys { new_mazes, pages, book, .. } = &options.keys;
    let for_pdf = [
        ("more than one maze", options.files.len() > 1 || new_mazes.count > Some(1)),
        ("--book", options.book.is_some()),
        ("--cover", options.cover.is_some()),
        ("--title", pages.title.is_some()),
        ("--subtitle", pages.subtitle.is_some()),
        ("--name-line", pages.name_line),
        ("--per-page", pages.per_page.is_some()),
        ("--font", book.font.is_some()),
        ("--no-answers", book.no_answers),
        ("--lang", book.lang.is_some()),
        ("--author", book.author.is_some()),
        ("--copyright", book.copyright.is_some()),
    ];
    let for_pdf = [&for_pdf[..], &for_cover(book)].concat();
    refuse(&for_pdf, "needs a .pdf: the other formats hold one maze and nothing else")
}

fn for_cover(book: &BookKeys) -> [(&'static str, bool); 3] {
    [
        ("--blurb", book.blurb.is_some()),
        ("--cover-colour", book.cover_colour.is_some()),
        ("--cover-maze", book.cover_maze.is_some()),
    ]
}
