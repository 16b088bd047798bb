//! Makes or reads the mazes of every section, and says why if that cannot be done.

use super::description::Table;
use super::failure::Failure;
use super::origin::Origin;
use super::pictures::Pictures;
use super::progress::Progress;
use super::source::{ShapeSource, Source};
use super::{inputs, say};
use crate::puzzle::Puzzle;
use crate::series::{Maker, Plan, Series, SeriesError};
use crate::shape::{Part, Shape, Silhouette};
use crate::sizes::MazeSize;
use std::path::Path;
use std::time::Instant;

/// The mazes of the `sections`, which have these `sources`, in a run that began at `start`.
pub fn mazes(
    sections: &[Table],
    sources: &[Source],
    mut pictures: Pictures,
    start: Instant,
) -> Result<Vec<Puzzle>, Failure> {
    // Every shape is checked before any maze is made.
    let mut plans = Vec::new();
    for (Table { origin, .. }, source) in sections.iter().zip(sources) {
        match source {
            Source::Files(paths) => return paths.iter().map(|path| inputs::maze(path)).collect(),
            Source::New { series, shape } => {
                let plan = plan(series, shape.as_ref(), &mut pictures, origin);
                plans.push((plan.map_err(|failure| origin.blame("shape", failure))?, origin));
            }
        }
    }
    drop(pictures);

    let progress = Progress::new("making mazes", sources.iter().map(Source::count).sum(), start);
    let (mut maker, mut mazes) = (Maker::default(), Vec::new());
    for (plan, origin) in plans {
        let made = maker.make(&plan, || progress.count_one());
        mazes.extend(made.map_err(|error| origin.locate(explain(error, None)))?);
    }
    Ok(mazes)
}

fn plan(
    series: &Series,
    source: Option<&ShapeSource>,
    pictures: &mut Pictures,
    origin: &Origin,
) -> Result<Plan, Failure> {
    let (shape, path): (Option<&dyn Shape>, _) = match source {
        None => (None, None),
        Some(ShapeSource::BuiltIn(shape)) => (Some(&shape.silhouette()), None),
        Some(ShapeSource::Picture { path, part }) => {
            (Some(&picture_shape(path, *part, series, pictures, origin)?), Some(path.as_path()))
        }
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

/// The shape in the picture at `path`: its `chosen` part, or else the default one.
fn picture_shape(
    path: &Path,
    chosen: Option<Part>,
    series: &Series,
    pictures: &mut Pictures,
    origin: &Origin,
) -> Result<Silhouette, Failure> {
    let warn = |warning: String| say(&format!("warning: {}", origin.at_key("shape", &warning)));
    let picture = pictures.bitmap(path)?;
    let part = chosen.or_else(|| Part::default_for(picture)).ok_or_else(|| {
        let cause = "most of the figure is light, and so is its background: make the background \
                     clear, or add --shape-part dark for the dark part alone";
        Failure::file(path, cause)
    })?;
    let silhouette = part.of(picture).ok_or_else(|| {
        let advice = if part == Part::Opaque { "" } else { ", or needs another --shape-part" };
        Failure::file(path, format!("the picture has no {} part: it is blank{advice}", part.name()))
    })?;
    let falls_apart = |size: &MazeSize| match (series.grid.in_rows(), size) {
        (Some(tiling), MazeSize::Rows(size)) => silhouette.falls_apart(&tiling, *size),
        _ => false,
    };
    let percent_left_out = (100.0 * silhouette.share_left_out()).ceil();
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
    Ok(silhouette)
}
