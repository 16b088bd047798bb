//! Makes or reads the mazes of every section, and says why if that cannot be done.

use super::description::Table;
use super::failure::Failure;
use super::pictures::Pictures;
use super::progress::Progress;
use super::source::{Pattern, ShapeSource, Source};
use super::{inputs, say};
use crate::puzzle::Puzzle;
use crate::series::{Maker, Plan, Series, SeriesError};
use crate::shape::{Part, Shape, Silhouette};
use crate::sizes::MazeSize;
use crate::typeface::Typeface;
use std::path::Path;
use std::time::Instant;

/// The mazes of the `sections`, which have these `sources`, in a run that began at `start`. A letter
/// at an end is set in `typeface`. Only a format that `has_underlays` gets any.
pub fn mazes(
    sections: &[Table],
    sources: &[Source],
    typeface: &Typeface,
    has_underlays: bool,
    start: Instant,
) -> Result<Vec<Puzzle>, Failure> {
    // Every picture and shape is checked before any maze is made.
    let (mut pictures, mut prepared) = (Pictures::default(), Vec::new());
    for (section, source) in sections.iter().zip(sources) {
        let icons = pictures.icons(section, typeface)?;
        let has_underlay = has_underlays && !section.keys.new_mazes.no_picture;
        let plans =
            source.patterns().iter().map(|it| plan(it, section, has_underlay, &mut pictures));
        let plans = plans.collect::<Result<Vec<_>, _>>();
        prepared.push((
            plans.map_err(|failure| section.origin.blame("shape", failure))?,
            icons,
            has_underlay,
        ));
    }
    drop(pictures);

    let progress = Progress::new("making mazes", sources.iter().map(Source::count).sum(), start);
    let (mut maker, mut mazes) = (Maker::default(), Vec::new());
    for (index, (plans, icons, has_underlay)) in prepared.into_iter().enumerate() {
        let made = match &sources[index] {
            Source::Files(paths) => paths.iter().map(|path| inputs::maze(path)).collect(),
            Source::New(_) => (maker.make(&Plan::in_turn(&plans), || progress.count_one()))
                .map_err(|error| sections[index].origin.locate(explain(error, None))),
        };
        for (turn, mut maze) in made?.into_iter().enumerate() {
            maze.icons = icons.each_ref().map(|list| list.iter().cycle().nth(turn).copied());
            maze.underlay.take_if(|_| !has_underlay);
            mazes.push(maze);
        }
    }
    Ok(mazes)
}

fn plan(
    Pattern { series, shape }: &Pattern,
    section: &Table,
    has_underlay: bool,
    pictures: &mut Pictures,
) -> Result<Plan, Failure> {
    let (shape, path): (Option<&dyn Shape>, _) = match shape {
        None => (None, None),
        Some(ShapeSource::BuiltIn(shape)) => (Some(&shape.silhouette()), None),
        Some(ShapeSource::Emoji(emoji)) => (Some(&Silhouette::of_emoji(emoji)), None),
        Some(ShapeSource::File(path)) => (
            Some(&file_shape(path, series, section, has_underlay, pictures)?),
            Some(path.as_path()),
        ),
        Some(ShapeSource::Word(word)) => (Some(word), None),
    };
    series.plan(shape).map_err(|error| explain(error, path))
}

/// The failure for `error`, where the shape may be that of a `picture`.
fn explain(error: SeriesError, picture: Option<&Path>) -> Failure {
    match error {
        SeriesError::ShapeVanishes(size) => {
            let cause = format!("the shape is too thin to hold a maze at --size {size}");
            match picture {
                Some(path) => Failure::file(path, cause + ": fill it in, or give a larger size"),
                None => Failure::option(&["size"], cause),
            }
        }
        SeriesError::ShapeRefused(size, cause) => Failure::option(
            &["size", "algorithm"],
            format!("at --size {size}, {cause}: choose another --algorithm"),
        ),
        SeriesError::Exhausted { size, made, count } => Failure::option(
            &["size"],
            format!("--size {size} has too few different mazes: {made} of the {count} were found"),
        ),
    }
}

/// The shape in the picture at `path`: the part that `section` chose, or else the default one.
fn file_shape(
    path: &Path,
    series: &Series,
    section: &Table,
    has_underlay: bool,
    pictures: &mut Pictures,
) -> Result<Silhouette, Failure> {
    let (origin, chosen) = (&section.origin, section.keys.new_mazes.shape_part);
    let warn = |warning: String| say(&format!("warning: {}", origin.at_key("shape", &warning)));
    let picture = pictures.bitmap(path)?;
    let part = chosen.or_else(|| Part::default_for(picture)).ok_or_else(|| {
        let cause = "most of the figure is light, and so is its background: make the background \
                     clear, or add --shape-part dark for the dark part alone";
        Failure::file(path, cause)
    })?;
    let mut silhouette = part.of(picture).ok_or_else(|| {
        let advice = if part == Part::Opaque { "" } else { ", or needs another --shape-part" };
        Failure::file(path, format!("the picture has no {} part: it is blank{advice}", part.name()))
    })?;
    let falls_apart = |size: &MazeSize| match (series.grid.in_rows(), size) {
        (Some(tiling), MazeSize::Rows(size)) => silhouette.falls_apart(&tiling, *size),
        _ => false,
    };
    let percent_left_out = (100.0 * silhouette.share_left_out).ceil();
    if percent_left_out > 0.0 {
        warn(format!(
            "{path:?} has several pieces, and only the largest is used, so {percent_left_out}% \
             is left out: join the pieces, or give a word as --text"
        ));
    }
    if let Some(size) = series.different_sizes().into_iter().find(falls_apart) {
        warn(format!(
            "{path:?} falls into pieces at --size {size}, and only the largest is used: \
             thicken its thin parts, or give a larger size"
        ));
    }
    if has_underlay {
        silhouette.picture = Some(pictures.underlay(path, part, &silhouette)?);
    }
    Ok(silhouette)
}
