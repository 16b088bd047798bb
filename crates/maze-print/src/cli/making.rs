//! Makes new mazes in the shape that was asked for, and says why if that cannot be done.

use super::failure::Failure;
use super::progress::Progress;
use super::source::ShapeSource;
use super::{inputs, say};
use crate::puzzle::Puzzle;
use crate::series::{Series, SeriesError};
use crate::shape::{Part, Shape, Silhouette};
use crate::sizes::MazeSize;
use std::path::Path;
use std::time::Instant;

/// The mazes of `series`, in a run that began at `start`.
pub fn mazes(
    series: &Series,
    source: Option<&ShapeSource>,
    start: Instant,
) -> Result<Vec<Puzzle>, Failure> {
    let shape: Option<&dyn Shape> = match source {
        None => None,
        Some(ShapeSource::BuiltIn(shape)) => Some(&shape.silhouette()),
        Some(ShapeSource::Picture { path, part }) => Some(&picture_shape(path, *part, series)?),
        Some(ShapeSource::Word(word)) => Some(word),
    };
    let mut progress = Progress::new("making mazes", series.count, start);
    let mazes = series.make(shape, |made| progress.report(made));
    mazes.map_err(|error| match error {
        SeriesError::ShapeVanishes(size) => {
            let cause = format!("the shape is too thin to hold a maze at --size {size}");
            match source.and_then(ShapeSource::path) {
                Some(path) => Failure::file(path, cause + ": fill it in, or give a larger size"),
                None => Failure::option(cause),
            }
        }
        SeriesError::ShapeRefused(size, cause) => {
            Failure::option(format!("at --size {size}, {cause}: choose another --algorithm"))
        }
        SeriesError::Exhausted { size, made } => Failure::option(format!(
            "--size {size} has too few different mazes: {made} of the {} were found",
            series.count
        )),
    })
}

/// The shape in the picture at `path`: its `chosen` part, or else the one that suits `series`.
fn picture_shape(
    path: &Path,
    chosen: Option<Part>,
    series: &Series,
) -> Result<Silhouette, Failure> {
    let picture = inputs::picture(path)?;
    let part = chosen.unwrap_or_else(|| Part::default_for(&picture, |shape| series.fits_in(shape)));
    let silhouette = part.of(&picture).ok_or_else(|| {
        let advice = if part == Part::Opaque { "" } else { ", or needs another --shape-part" };
        Failure::file(path, format!("the picture has no {} part: it is blank{advice}", part.name()))
    })?;
    if chosen.is_none() && part.misses_most_of(&picture) {
        say(&format!(
            "warning: only the dark part of {path:?} is used: for all of it, add --shape-part opaque"
        ));
    }
    if let (Some(tiling), MazeSize::Rows(size)) = (series.grid.in_rows(), series.sizes.first()) {
        if silhouette.leaves_pieces_out(&tiling, size) {
            say(&format!("warning: {path:?} has several pieces, and only the largest is used"));
        }
    }
    Ok(silhouette)
}
